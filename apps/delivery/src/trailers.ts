export const RUN_TRAILER = 'Slipway-Run';
export const IDENTITY_TRAILER = 'Slipway-Identity';
