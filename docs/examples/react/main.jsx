import 'midge/element';
import { StrictMode, useEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

/** Props become attributes, and the tag frees its own GPU. An effect is needed only to reach the engine. */
function Words({ text, onStatus }) {
  const view = useRef(null);
  useEffect(() => {
    let isMounted = true;
    view.current.ready.then(
      (engine) => isMounted && onStatus(`Drawn by ${engine.backend}`),
      (error) => isMounted && onStatus(error.message),
    );
    return () => {
      isMounted = false;
    };
  }, [onStatus]);
  return (
    <midge-view ref={view} scene="shapes" text={text} count="300k" palette="0a2540,ff5a1f" background="white">
      {text}
    </midge-view>
  );
}

function App() {
  const [text, setText] = useState('React|Midge');
  const [isShown, setShown] = useState(true);
  const [status, setStatus] = useState('Starting');
  return (
    <>
      <form onSubmit={(event) => event.preventDefault()}>
        <label>
          Words <input value={text} onChange={(event) => setText(event.target.value)} />
        </label>
        <button type="button" onClick={() => setShown(!isShown)}>
          {isShown ? 'Hide' : 'Show'}
        </button>
      </form>
      {isShown && <Words text={text.trim() || '…'} onStatus={setStatus} />}
      <p role="status">{isShown && status}</p>
    </>
  );
}

createRoot(document.querySelector('main')).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
