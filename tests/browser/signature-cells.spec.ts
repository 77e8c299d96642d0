import { test } from "./support/hosts.ts";
import { expectSameWhenEmbedded } from "./support/together.ts";

test("the signature cells run together on a course page, with the site's numbers", async ({
  page,
  site,
  course,
  pack,
}) => {
  test.slow();
  const corpus = site.url + pack;
  await expectSameWhenEmbedded(
    page,
    { site, course },
    {
      "short-docs": { corpus, seeds: "1" },
      "hdbscan-sim": {},
      ctfidf: {},
      stability: { corpus, runs: "2" },
    },
  );
});
