export { envelopesIn, signStatement, statementIn } from './envelope';
export { generateKeyPair, type KeyPair, readPublicKeys } from './keys';
export { type Claim, claimsAbout, type WantedCommit } from './verify';
