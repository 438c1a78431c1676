// All that differs between a set of repositories and a queue of features, for the family that carries either.
import type { FactData, Settings, Terms } from '@slipway/contracts';
import { featureCreation, settingsOfFeature, termsOfFeature } from '../queue/child';
import type { Run } from '../run';
import { repoCreation, settingsOfRepo } from './share';
import { termsOfRepo, type Household } from './terms';

interface Kind {
  creation(parent: Run, name: string): FactData<'run.created'>;
  settings(parent: Run, name: string): Settings;
  terms(household: Household, child: Run): Terms;
}

export function kindOf(parent: Run): Kind {
  return parent.queue
    ? { creation: featureCreation, settings: settingsOfFeature, terms: termsOfFeature }
    : { creation: repoCreation, settings: settingsOfRepo, terms: termsOfRepo };
}
