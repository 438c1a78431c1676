import { runService } from '@slipway/worker';
import { startPlanner } from './index';

await runService('planner', startPlanner);
