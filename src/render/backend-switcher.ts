import { PipelineError } from '../gpu/errors.ts';
import { allClouds, allDraws, allLayers, type Picture } from '../model/picture.ts';
import { tablesInOrder } from '../model/table.ts';
import type { Setup } from './compositor.ts';
import {
  type BackendChoice,
  type Connection,
  connect,
  connectToWebgpu,
  type OpenBackend,
} from './connection.ts';
import { TableStore } from './tables.ts';

/** Takes over a connection that has prepared the setup, and tells whether that built tables. */
export type Adopt = (connection: Connection, choice: BackendChoice, hasBuilt: boolean) => void;

/** Moves a picture to another back end: on request, or under `auto` when WebGPU cannot compile it. */
export class BackendSwitcher {
  /** The shaders that WebGPU could not compile, while `auto` is on WebGL2 for their sake. */
  private refusedShaders?: string;

  constructor(
    private readonly open: OpenBackend,
    private readonly adopt: Adopt,
  ) {}

  /** Moves once the other back end has prepared the setup. Otherwise nothing changes. */
  async switchTo(choice: BackendChoice, setup: Setup): Promise<void> {
    const connection = await connect(this.open, choice);
    try {
      await this.adoptIfAble(connection, choice, setup);
      this.refusedShaders = undefined;
    } catch (error) {
      await this.fallBack(error, choice, connection, setup);
    }
  }

  /** Goes to WebGL2 if that mends the error, and otherwise throws it. */
  async fallBack(error: unknown, choice: BackendChoice, failed: Connection, setup: Setup): Promise<void> {
    if (!(error instanceof PipelineError && choice === 'auto' && failed.backend.kind === 'webgpu'))
      throw error;
    try {
      await this.adoptIfAble(await connect(this.open, choice, error.message), choice, setup);
    } catch {
      throw error;
    }
    this.refusedShaders = listShaders(setup.picture);
  }

  /** A shader that WebGPU refused rules it out only for as long as that shader is shown. */
  async retryWebgpu(setup: Setup): Promise<void> {
    if (this.refusedShaders === undefined) return;
    const shaders = listShaders(setup.picture);
    if (shaders === this.refusedShaders) return;
    try {
      await this.adoptIfAble(await connectToWebgpu(this.open), 'auto', setup);
      this.refusedShaders = undefined;
    } catch {
      // WebGL2 goes on, and the next change of shaders tries again.
      this.refusedShaders = shaders;
    }
  }

  private async adoptIfAble(connection: Connection, choice: BackendChoice, setup: Setup): Promise<void> {
    let hasBuilt: boolean;
    try {
      hasBuilt = await connection.compositor.prepare(setup);
    } catch (error) {
      connection.backend.dispose();
      throw error;
    }
    this.adopt(connection, choice, hasBuilt);
  }
}

function listShaders(picture: Picture): string {
  const kernels = TableStore.pipelines(tablesInOrder(allLayers(picture))).map(([shader]) => shader);
  const clouds = allClouds(picture).flatMap(({ shader, curves }) => [
    shader.single,
    ...(curves ? [curves.shader.plain] : []),
  ]);
  const draws = allDraws(picture).map(({ shader }) => shader);
  return [...new Set([...kernels, ...clouds, ...draws].map(({ id }) => id))].join();
}
