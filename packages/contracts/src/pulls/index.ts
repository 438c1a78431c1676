export * from './actions';
export * from './feedback';
export * from './follow';
export * from './life';
export * from './origin';
export * from './sightings';
