import { useForge } from '../support/forge';
import { problemsOf, region, sees, signInLink, useBrowser } from './support/browser';

const forge = useForge();
const visit = useBrowser();

test("a pull request's card follows it until it is merged, and the list says so", async () => {
  const project = await forge.project();
  project.configure({ forges: [project.entry], watch: { poll_s: 0.2 } });
  const { id, delivery } = await project.run('--follow');
  const page = await visit(await signInLink(forge.slipway, id));
  const card = region(page, 'Pull request');
  await sees(card, 'Follows checks, comments, conflicts');
  expect(await card.getByRole('link', { name: delivery }).getAttribute('href')).toBe(delivery);

  await project.merge(1);
  await sees(card, /^Merged$/);
  expect(await problemsOf(page, 'pull-request')).toEqual([]);
  await page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name: 'Runs' }).click();
  await sees(region(page, 'Ended'), /^Merged$/);
});
