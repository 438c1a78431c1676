import { createRoot } from 'react-dom/client';
import './styles/base.css';

createRoot(document.getElementById('root')!).render(<h1>Slipway</h1>);
