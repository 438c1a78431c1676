import './no-eval';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createHashRouter, RouterProvider } from 'react-router';
import { queries } from './api/queries';
import { Knowledge } from './pages/knowledge';
import { NewRun } from './pages/new-run';
import { Runs } from './pages/runs';
import { Broken, NoSuchPage, Shell } from './pages/shell';
import { Workers } from './pages/workers';
import { RunPage } from './run/run-page';
import './styles/base.css';
import './styles/parts.css';
import './styles/pages.css';
import './styles/run.css';

const pages = [
  { index: true, element: <Runs /> },
  { path: 'new', element: <NewRun /> },
  { path: 'runs/:id/:tab?', element: <RunPage /> },
  { path: 'workers', element: <Workers /> },
  { path: 'knowledge', element: <Knowledge /> },
  { path: '*', element: <NoSuchPage /> },
];
const router = createHashRouter([{ element: <Shell />, children: [{ errorElement: <Broken />, children: pages }] }]);

createRoot(document.getElementById('root')!).render(
  <QueryClientProvider client={queries}>
    <RouterProvider router={router} />
  </QueryClientProvider>,
);
