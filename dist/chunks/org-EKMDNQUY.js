import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  appName,
  region
} from "./chunk-ZG7GT5GQ.js";
import "./chunk-XXHHYFSW.js";
import {
  removalEntry
} from "./chunk-JBNYNOOD.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import {
  _enum,
  array,
  record,
  strictObject,
  string,
  union
} from "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/manifest/org.ts
var peerName = string().regex(/^[A-Za-z0-9-]+$/, "Use letters, digits and dashes");
var email = string().regex(/^[^\s@]+@[^\s@]+$/, "Give an email address");
var peer = strictObject({
  region: region.describe("The region of its gateway."),
  public_key: string().trim().regex(/^[A-Za-z0-9+/]{43}=$/, "Give the 44 characters that `wg pubkey` prints").describe("From `wg pubkey`. The private key stays with you."),
  network: string().optional().describe("A custom private network to join, in place of the default one.")
});
var orgKeys = {
  wireguard: record(peerName, peer).optional().describe("WireGuard peers of the organization, by name. Any change replaces the peer."),
  members: record(email, _enum(["admin", "member"])).optional().describe("Roles by email address. Someone who is not a member is invited.")
};
var appWithVolumes = strictObject({
  name: appName.describe("The app's name."),
  volumes: array(string()).optional().describe("The names or ids of all its volumes, which are deleted with it.")
});
var orgRemoveKeys = {
  apps: array(union([appName, appWithVolumes])).optional().describe("Apps to delete, last of all and only if every unit succeeded."),
  wireguard: array(peerName).optional().describe("Peers to delete, by name."),
  members: array(email).optional().describe("Members to remove, or invitations to withdraw.")
};
var orgManifest = {
  keys: orgKeys,
  removeKeys: orgRemoveKeys,
  unitNames: () => ["org"],
  load: orgUnits
};
var NEEDS_ALL_UNITS = {
  reason: "With `remove.apps`, org needs every other unit.",
  whenBlocked: "Apps under `remove` were not deleted"
};
function orgUnits(manifest, context, others) {
  const { wireguard, remove = {} } = manifest;
  const peers = Object.entries(wireguard ?? {}).map(([name, { public_key: publicKey, ...rest }]) => ({
    ...rest,
    name,
    publicKey,
    location: context.location(["wireguard", name])
  }));
  const members = /* @__PURE__ */ new Map();
  for (const [address, role] of Object.entries(manifest.members ?? {})) {
    if (members.has(address.toLowerCase()))
      context.error(["members", address], `${address} appears twice.`, "Keep one.");
    members.set(address.toLowerCase(), role);
  }
  const removeApps = (remove.apps ?? []).map((entry, index) => ({
    volumes: [],
    ...typeof entry === "string" ? { name: entry } : entry,
    location: context.location(["remove", "apps", index])
  }));
  const removed = {
    apps: removeApps.map(({ name }) => name),
    wireguard: remove.wireguard ?? [],
    members: (remove.members ?? []).map((address) => address.toLowerCase())
  };
  context.refuseBoth(["remove", "apps"], removed.apps, Object.keys(manifest.apps ?? {}));
  context.refuseBoth(["remove", "wireguard"], removed.wireguard, Object.keys(wireguard ?? {}));
  context.refuseBoth(["remove", "members"], removed.members, [...members.keys()]);
  const hasPeers = peers.length + removed.wireguard.length > 0;
  const hasMembers = members.size + removed.members.length > 0;
  if (!hasPeers && !hasMembers && removeApps.length === 0) return [];
  const membersAt = context.location(members.size > 0 ? ["members"] : ["remove", "members"]);
  return [
    {
      kind: "org",
      name: "org",
      org: manifest.org,
      needs: removeApps.length > 0 ? others.map(({ name }) => name) : [],
      needsAllUnits: removeApps.length > 0 ? NEEDS_ALL_UNITS : void 0,
      location: peers[0]?.location ?? (hasMembers ? membersAt : context.location(["remove"])),
      paths: [context.diagnostics.file],
      removes: Object.entries(removed).flatMap(([kind, names]) => names.map((name) => removalEntry(kind, name))),
      peers: hasPeers ? { declared: peers, remove: removed.wireguard } : void 0,
      members: hasMembers ? { declared: Object.fromEntries(members), remove: removed.members, location: membersAt } : void 0,
      removeApps
    }
  ];
}
export {
  orgManifest
};
