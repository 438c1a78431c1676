import type { Detector } from './types';

/** Cargo, Go, Maven and Gradle fetch what they need as they build, so they have no set-up command. */
export const detectBuildTool: Detector = ({ files }) => {
  const has = (...names: string[]): boolean => names.some((name) => files.includes(name));
  if (has('Cargo.toml'))
    return { verify: has('Cargo.lock') ? 'cargo test --workspace --locked' : 'cargo test --workspace' };
  if (has('go.mod')) return { verify: 'go test ./...' };
  if (has('mvnw') && has('pom.xml')) return { verify: './mvnw -B test' };
  if (has('gradlew')) return { verify: './gradlew --no-daemon test' };
  if (has('pom.xml')) return { verify: 'mvn -B test' };
  if (has('build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'))
    return { verify: 'gradle --no-daemon test' };
  return null;
};
