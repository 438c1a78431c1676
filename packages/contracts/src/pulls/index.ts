export * from './actions';
export * from './follow';
export * from './life';
export * from './origin';
export * from './sightings';
