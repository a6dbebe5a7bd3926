import "./tab.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { readLink, writeLink } from "../../web/src/store/links.js";
import { loadAllWords } from "../../web/src/strings/words.js";
import { fixture } from "./disk.js";
import { fc, forAllAsync } from "./properties.js";

await loadAllWords();

const packed = (contents) => deflateSync(JSON.stringify(contents)).toString("base64url");
const unpacked = (fragment) =>
  JSON.parse(inflateSync(Buffer.from(fragment.split(".")[1], "base64url")));

const RECORD = fc.string({ unit: "binary", maxLength: 200, size: "max" });
const LINK = fc.oneof(
  fc.record({ kind: fc.constant("replay"), record: RECORD }),
  fc.record({
    kind: fc.constant("challenge"),
    record: RECORD,
    rival: fc.record({ name: fc.string({ maxLength: 24 }), net: fc.integer() }),
  }),
);

test("any link is read back, and needs no escaping", () =>
  forAllAsync(LINK, async (link) => {
    const fragment = await writeLink(link);
    assert.match(fragment, /^#[a-z]+=\d+\.[\w-]+$/);
    assert.deepEqual(await readLink(fragment), structuredClone(link));
  }));

for (const path of ["released/first/links", "browser/stored/links-1"]) {
  for (const [kind, fragment] of Object.entries(JSON.parse(fixture(path)))) {
    test(`the ${kind} in ${path} opens whole`, async () => {
      const [link, { record, rival }] = [await readLink(fragment), unpacked(fragment)];
      assert.deepEqual([link.kind, link.record, link.rival?.net], [kind, record, rival?.net]);
    });
  }
}

const challenge = (version, name, net = 0) =>
  `#challenge=${version}.${packed({ record: "", rival: { name, net } })}`;

test("only the first release wrote A friend for no name", async () => {
  const nameIn = async (fragment) => (await readLink(fragment)).rival.name;
  assert.equal(await nameIn(challenge(1, "A friend")), "");
  assert.equal(await nameIn(challenge(1, "Bea")), "Bea");
  assert.equal(await nameIn(challenge(2, "A friend")), "A friend");
});

const REPLAY = await writeLink({ kind: "replay", record: "a record" });

test("the end of the sentence that a link was sent in does no harm", async () => {
  assert.equal((await readLink(`${REPLAY}).`)).record, "a record");
});

const REFUSED = {
  "is cut short": [REPLAY.slice(0, -2), /damaged/],
  "has no data": ["#replay=", /damaged/],
  "is of an unknown kind": [REPLAY.replace("replay", "novel"), /damaged/],
  "challenges from nobody": [REPLAY.replace("replay", "challenge"), /damaged/],
  "has a name of 25 letters": [challenge(2, "n".repeat(25)), /damaged/],
  "has half a point": [challenge(2, "Bea", 0.5), /damaged/],
  "is of a later version, however that is packed": ["#replay=99.novel", /newer version/],
  "is over 30,000 characters": [REPLAY.padEnd(30_001, "A"), /larger/],
  "unpacks to over a megabyte": [`#replay=2.${packed({ record: " ".repeat(1e6) })}`, /larger/],
};

for (const [fault, [fragment, reason]] of Object.entries(REFUSED)) {
  test(`a link that ${fault} is refused, with the reason`, () =>
    assert.rejects(readLink(fragment), reason));
}

test("a link too long to be read is not written", async () => {
  const record = fc.sample(fc.nat(), 10_000).join();
  await assert.rejects(writeLink({ kind: "replay", record }), /too long for a link/);
});

test("a link to a position of version 2 opens whole", async () => {
  const link =
    "#position=2.eJwljssKwyAQRX8lzLqLNiR9fUKzKnRXShEdMJhoULMK-ffO3G6Oc-8RnY3yOnGhe7PRkrlwlZFSmIxPs6FDQ_9q23eZvYlOwpsuXtUVvIGdBR1YlC_wAbawPezg6CPHMk6Mtwa4Z0FbTeCIuvco5jHqtVOr0vOYddfuqIvVZIOEtpcQooSvNVn3ozM-rSmpr3nl_Qf-4z2e";
  assert.deepEqual(await readLink(link), {
    kind: "position",
    rules: { preset: "oklahoma", set: {} },
    hand: ["7h", "8h", "9h", "4c", "4d", "4s", "Ts", "Js", "2c", "5d", "Kd"],
    pile: ["Kc", "Qs"],
    taken: ["5h"],
    mine: 12,
    theirs: 40,
    stock: 25,
    knock_card: "6s",
    took: true,
  });
});
