import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  lastSnapshot
} from "./chunk-F5SZPJUM.js";
import "./chunk-2OYVZO2I.js";
import {
  contentsOf,
  deleteApp,
  describeVolume
} from "./chunk-ODCYQIFD.js";
import {
  allPages,
  findOrganization,
  isOtherOrganization,
  organizationSlug
} from "./chunk-ROSNV5KO.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-ZDXDXOS7.js";
import {
  DELETION,
  joinParts,
  newlyRemoved,
  removing
} from "./chunk-TGS4MIMA.js";
import {
  MONTHLY,
  addressPrice,
  costing,
  machinePrice,
  sum
} from "./chunk-SPS3QAYJ.js";
import "./chunk-ZG7GT5GQ.js";
import "./chunk-U7QS7534.js";
import "./chunk-VLDMXUIZ.js";
import {
  createAtFly,
  writeToFly
} from "./chunk-LOPVVE7D.js";
import {
  poolsOf
} from "./chunk-V6PSI2FW.js";
import "./chunk-XXHHYFSW.js";
import {
  addedPeer,
  graphql,
  invitation,
  member,
  organizationPage,
  peer
} from "./chunk-UQ6U6H5I.js";
import {
  awaitShown
} from "./chunk-OSV6LMWZ.js";
import {
  AppReader,
  readRegions
} from "./chunk-3JHWZ4WQ.js";
import "./chunk-PLL7K7EP.js";
import {
  isGone
} from "./chunk-56XNRMDD.js";
import {
  ownerOf
} from "./chunk-TMGHA22R.js";
import {
  isApp
} from "./chunk-JBNYNOOD.js";
import {
  FlyError,
  errorKindOf,
  flyClient,
  tolerate
} from "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-BWPXDW4G.js";
import {
  diffFields
} from "./chunk-ZYARQPVI.js";
import "./chunk-O2BHJ2MO.js";
import {
  joinPlans
} from "./chunk-IV5P3R2S.js";
import "./chunk-5JV56HXP.js";
import "./chunk-FAT2TH57.js";
import {
  mapConcurrent
} from "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-TBTQIS2O.js";
import "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import {
  listOf,
  suggest
} from "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import {
  sameData
} from "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  ApplyError,
  ConfigError,
  StalePlan,
  UserError
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/org/api.ts
async function openOrganization(spec, run) {
  const { id, slug } = await findOrganization(run, await organizationSlug(run, spec.org));
  const client = flyClient(run);
  return {
    id,
    run,
    /** `query` gives its connection the alias `page`. */
    list: (what, query, item) => allPages((after) => {
      const operation = { doing: `list the ${what} of ${slug}`, query, variables: { slug, after } };
      return graphql(client, operation, organizationPage(item));
    }),
    send: (doing, query, input, noRetry = false) => graphql(client, { doing, query, variables: { input }, noRetry })
  };
}
function orgChange(kind, name, rest) {
  const title = `${kind === "wireguard" ? "WireGuard peer" : kind} ${name}`;
  return {
    unit: "org",
    address: `org/${kind}/${name}`,
    title,
    count: 1,
    action: "create",
    impact: "none",
    fields: [],
    ...rest
  };
}

// src/targets/fly/org/app-removals.ts
async function planAppRemovals(spec, run) {
  const { only = [] } = run.settings;
  const parts = await mapConcurrent(
    spec.removeApps,
    8,
    (removal) => planRemoval(spec, run, removal, new AppReader(flyClient(run), removal.name)).catch((error) => {
      if (!(error instanceof FlyError) || error.status !== 403) throw error;
      const message2 = `${error.message} It needs an organization token. If the name is now someone else's, take it out of \`remove\`.`;
      return { steps: [], unknown: [{ unit: "org", ...removal.location, message: message2 }] };
    })
  );
  const plan = joinParts(parts);
  if (plan.steps.length === 0 || only.length === 0 || spec.needs.every((name) => only.includes(name))) return plan;
  const message = "Apps under `remove` are deleted only by a run of every unit, and `only` leaves some out.";
  return { steps: [], isPartial: true, warnings: [{ unit: "org", message }] };
}
async function idsOf(live) {
  const [app, volumes] = await Promise.all([live.app(), live.volumes()]);
  return app ? [String(app.internal_numeric_id ?? app.id), ...volumes.map(({ id }) => id).sort()] : [];
}
async function borrowersOf(run, owner) {
  const found = await mapConcurrent(run.project.units.filter(isApp), 16, async (app) => {
    const declared = poolsOf(app).map(({ image }) => image.kind === "ref" ? image.ref : "");
    const machines = await new AppReader(flyClient(run), app.name).machines().catch(tolerate("denied")) ?? [];
    const running = machines.map((machine) => isGone(machine) ? "" : machine.config.image ?? "");
    const isBorrower = app.imageFrom === owner || [...declared, ...running].some((ref) => ownerOf(ref) === owner);
    return isBorrower ? [app.name] : [];
  });
  return found.flat();
}
var imageInUse = (owner, borrowers) => [
  `Deleting ${owner} would delete the image that ${listOf(borrowers)} ${borrowers.length > 1 ? "run" : "runs"}.`,
  `First deploy with ${owner} neither declared nor removed, and with no \`image\` or \`image_from\` that names it. Each app then gets an image of its own, and ${owner} can be removed.`
];
async function planRemoval(spec, run, { name, volumes: named, location }, live) {
  const app = await live.app();
  if (!app) return { steps: [] };
  const refuse = (message, remedy) => ({
    steps: [],
    errors: [{ severity: "error", ...location, message, remedy }]
  });
  if (isOtherOrganization(app.organization?.slug, spec.org))
    return refuse(`The app ${name} is in ${app.organization?.slug}, not in ${spec.org}.`, "Take it out of `remove`.");
  const borrowers = await borrowersOf(run, name);
  if (borrowers.length > 0) return refuse(...imageInUse(name, borrowers));
  const [contents, ids, volumes, machines, ips] = await Promise.all([
    contentsOf(live),
    idsOf(live),
    live.volumes(),
    live.machines(),
    live.ips()
  ]);
  const unnamed = volumes.filter((volume) => !named.includes(volume.name) && !named.includes(volume.id));
  if (unnamed.length > 0) {
    const all = [.../* @__PURE__ */ new Set([...named, ...unnamed.map((volume) => volume.name)])];
    return refuse(
      `Deleting ${name} would delete data that its entry does not name: ${listOf(unnamed.map(describeVolume))}.`,
      `To delete that too, write \`{ name: ${name}, volumes: [${all.join(", ")}] }\`.`
    );
  }
  const change = { unit: "org", address: `app/${name}`, title: `app ${name}`, count: 1, fields: [] };
  const prices = [
    ...machines.filter((machine) => !isGone(machine)).map(machinePrice),
    ...volumes.map(({ size_gb }) => size_gb * MONTHLY.volumeGb),
    ...ips.map(addressPrice)
  ];
  return {
    steps: [
      {
        change: {
          ...change,
          ...removing("apps", name, ids, sum(prices)),
          needsAllUnits: true,
          notes: [`It goes with ${contents}.`]
        },
        async apply({ notes }) {
          const borrowers2 = await borrowersOf(run, name);
          if (borrowers2.length > 0) throw new UserError(...imageInUse(name, borrowers2));
          await destroy(live, ids, notes);
        }
      }
    ],
    ...costing(-sum(prices))
  };
}
async function destroy(planned, ids, notes) {
  const { name } = planned;
  const isUnchanged = async () => {
    const now = await idsOf(planned.again());
    if (now.length === 0 || sameData(now, ids)) return now.length > 0;
    throw new StalePlan(`The app ${name} or its volumes changed after this run planned.`, "Run again.");
  };
  if (!await isUnchanged()) return;
  const volumes = await planned.volumes();
  notes.push(...(await mapConcurrent(volumes, 8, (volume) => lastSnapshot(planned, volume))).flat());
  if (volumes.length > 0 && !await isUnchanged()) return;
  await deleteApp(planned);
}

// src/targets/fly/org/members.ts
var MEMBERS = `query Members($slug: String!, $after: String) {
  organization(slug: $slug) {
    page: members(first: 100, after: $after) { edges { role node { id email } } pageInfo { hasNextPage endCursor } }
  }
}`;
var INVITATIONS = `query Invitations($slug: String!, $after: String) {
  organization(slug: $slug) {
    page: invitations(first: 100, after: $after) { nodes { id email redeemed } pageInfo { hasNextPage endCursor } }
  }
}`;
var INVITE = `mutation Invite($input: CreateOrganizationInvitationInput!) { createOrganizationInvitation(input: $input) { invitation { id } } }`;
var UNINVITE = `mutation Uninvite($input: DeleteOrganizationInvitationInput!) { deleteOrganizationInvitation(input: $input) { organization { id } } }`;
var SET_ROLE = `mutation SetRole($input: UpdateOrganizationMembershipInput!) { updateOrganizationMembership(input: $input) { user { id } } }`;
var DISMISS = `mutation Dismiss($input: DeleteOrganizationMembershipInput!) { deleteOrganizationMembership(input: $input) { user { id } } }`;
var LAST_ADMIN = ["That would leave the organization with no admin.", "Make another member an admin first."];
async function membersOf(org) {
  const edges = await org.list("members", MEMBERS, member);
  return edges.flatMap(
    ({ role, node }) => node ? { ...node, email: node.email.toLowerCase(), role: role.toLowerCase() } : []
  );
}
async function invitedTo(org) {
  const all = await org.list("invitations", INVITATIONS, invitation);
  return all.filter(({ redeemed }) => !redeemed).map(({ id, email }) => ({ id, email: email.toLowerCase() }));
}
async function planMembers(spec, run) {
  if (!spec.members) return { steps: [] };
  const { declared, remove, location } = spec.members;
  const org = await openOrganization(spec, run);
  const [members, invited] = await Promise.all([membersOf(org), invitedTo(org)]);
  const isNamed = ({ email }) => email in declared || remove.includes(email);
  const steps = [];
  const warnings = [];
  for (const [email, role] of Object.entries(declared).sort(([, a], [, b]) => +(b === "admin") - +(a === "admin"))) {
    const member2 = members.find((each) => each.email === email);
    if (member2) steps.push(...member2.role === role ? [] : [roleChange(org, member2, role)]);
    else if (!invited.some((each) => each.email === email)) steps.push(invitation2(org, email, role));
    else {
      const message2 = `${email} has not accepted the invitation yet. The first apply after that sets the role ${role}.`;
      warnings.push({ unit: "org", ...location, message: message2 });
    }
  }
  steps.push(
    ...[...members, ...invited].filter(({ email }) => remove.includes(email)).map((each) => dismissal(org, each))
  );
  const isAdminAfter = ({ email, role }) => !remove.includes(email) && (declared[email] ?? role) === "admin";
  const losesAdmins = members.some(({ role }) => role === "admin") && !members.some(isAdminAfter);
  const [message, remedy] = LAST_ADMIN;
  return {
    steps,
    warnings,
    errors: losesAdmins ? [{ severity: "error", ...location, message, remedy }] : [],
    unmanaged: [...members, ...invited].filter((each) => !isNamed(each)).map(({ id, email, role = "invited" }) => ({
      unit: "org",
      address: `org/member/${id}`,
      message: `member ${email.replace(/^(.{1,2})[^@]*/, "$1\u2026")} (${role})`
    }))
  };
}
function planMembersOffline(base, head) {
  return Object.entries(head?.declared ?? {}).flatMap(([email, role]) => {
    const old = base?.declared[email];
    if (old === role) return [];
    return old ? roleUpdate(email, old, role) : invitationChange(email, role);
  });
}
var invitationChange = (email, role) => orgChange("member", email, {
  fields: [{ path: "role", after: role }],
  risks: ["grants-access"],
  notes: ["Fly sends an invitation. The role is set once it is accepted."]
});
var roleUpdate = (email, before, after) => orgChange("member", email, {
  action: "update",
  fields: [{ path: "role", before, after }],
  risks: after === "admin" ? ["grants-access"] : void 0
});
function invitation2(org, email, role) {
  const isThere = async () => [...await invitedTo(org), ...await membersOf(org)].some((each) => each.email === email);
  return {
    change: invitationChange(email, role),
    async apply() {
      await createAtFly(
        org.run,
        "org",
        () => org.send(`invite ${email}`, INVITE, { organizationId: org.id, email }, true),
        isThere
      );
      await awaitShown(org.run, `${email} is invited`, isThere);
    }
  };
}
async function refuseLastAdmin(org, { id }) {
  const admins = (await membersOf(org)).filter(({ role }) => role === "admin");
  if (admins.length === 1 && admins[0]?.id === id) throw new UserError(...LAST_ADMIN);
}
function roleChange(org, member2, role) {
  const { id, email } = member2;
  return {
    change: roleUpdate(email, member2.role, role),
    async apply() {
      if (role !== "admin") await refuseLastAdmin(org, member2);
      await org.send(`set the role of ${email}`, SET_ROLE, {
        organizationId: org.id,
        userId: id,
        role: role.toUpperCase()
      });
      const hasRole = async () => (await membersOf(org)).some((each) => each.id === id && each.role === role);
      await awaitShown(org.run, `${email} has the role ${role}`, hasRole);
    }
  };
}
function dismissal(org, person) {
  const { id, email, role } = person;
  return {
    change: orgChange("member", email, {
      ...removing("members", email, [id]),
      fields: [{ path: "role", before: role ?? "invited" }]
    }),
    async apply() {
      if (role) await refuseLastAdmin(org, person);
      const [query, input] = role ? [DISMISS, { organizationId: org.id, userId: id }] : [UNINVITE, { invitationId: id }];
      await org.send(`remove ${email}`, query, input).catch(tolerate("not-found"));
      const isGone2 = async () => (await (role ? membersOf : invitedTo)(org)).every((each) => each.id !== id);
      await awaitShown(org.run, `${email} is removed`, isGone2);
    }
  };
}

// src/targets/fly/org/peers.ts
var LIST = `query DeclaredPeers($slug: String!, $after: String) {
  organization(slug: $slug) {
    page: wireGuardPeers(first: 100, after: $after) {
      nodes { id name region network pubkey }
      pageInfo { hasNextPage endCursor }
    }
  }
}`;
var ADD = `mutation AddDeclaredPeer($input: AddWireGuardPeerInput!) { addWireGuardPeer(input: $input) { peerip endpointip pubkey } }`;
var REMOVE = `mutation RemoveDeclaredPeer($input: RemoveWireGuardPeerInput!) { removeWireGuardPeer(input: $input) { organization { id } } }`;
var peersOf = (org) => org.list("WireGuard peers", LIST, peer);
var has = async (org, name) => (await peersOf(org)).some((each) => each.name === name);
var compared = (region, public_key, network) => ({
  region,
  public_key,
  network: network && network !== "default" ? network : void 0
});
function peerChange(old, { name, region, publicKey, network }) {
  const fields = diffFields(old, compared(region, publicKey, network));
  if (fields.length === 0) return void 0;
  return orgChange("wireguard", name, {
    fields: old ? fields.map((field) => ({ ...field, forces_replacement: true })) : fields,
    risks: ["grants-access"],
    ...old && { action: "replace", impact: "replace", notes: ["Its client needs the new config."] }
  });
}
function planPeersOffline(base, head) {
  return (head?.declared ?? []).flatMap((peer2) => {
    const old = base?.declared.find(({ name }) => name === peer2.name);
    return peerChange(old && compared(old.region, old.publicKey, old.network), peer2) ?? [];
  });
}
async function planPeers(spec, run) {
  if (!spec.peers) return { steps: [] };
  const { declared, remove } = spec.peers;
  const org = await openOrganization(spec, run);
  const live = await peersOf(org);
  const steps = [];
  const errors = [];
  for (const peer2 of declared) {
    const old = live.find(({ name }) => name === peer2.name);
    const change = peerChange(old && compared(old.region, old.pubkey, old.network), peer2);
    if (!change) continue;
    errors.push(...await gatewayProblems(run, peer2));
    steps.push({ change, apply: async ({ notes }) => notes.push(await add(org, peer2, Boolean(old))) });
  }
  for (const { name, id } of live.filter((each) => remove.includes(each.name))) {
    const change = orgChange("wireguard", name, removing("wireguard", name, [id]));
    steps.push({ change, apply: () => withdraw(org, name) });
  }
  const named = /* @__PURE__ */ new Set([...declared.map(({ name }) => name), ...remove]);
  const others = live.filter(({ name }) => !named.has(name) && !name.startsWith("interactive-"));
  const unmanaged = others.map(({ name }) => ({
    unit: "org",
    address: `org/wireguard/${name}`,
    message: `WireGuard peer ${name}`
  }));
  return { steps, errors, unmanaged };
}
async function gatewayProblems(run, { region, location }) {
  const { regions } = await readRegions(run);
  const open = regions.flatMap(
    ({ code, deprecated, gateway_available }) => gateway_available && !deprecated ? code : []
  );
  if (open.includes(region)) return [];
  return [
    {
      severity: "error",
      ...location,
      message: `Fly has no WireGuard gateway in "${region}".`,
      remedy: suggest(region, open)
    }
  ];
}
async function withdraw(org, name) {
  await org.send(`remove the peer ${name}`, REMOVE, { organizationId: org.id, name }).catch(tolerate("not-found"));
  await awaitShown(org.run, `the peer ${name} is gone`, async () => !await has(org, name));
}
async function add(org, { name, region, publicKey, network }, replaces) {
  const input = { organizationId: org.id, name, region, network, pubkey: publicKey };
  if (replaces) await withdraw(org, name);
  const operation = { doing: `add the peer ${name}`, query: ADD, variables: { input }, noRetry: true };
  const reply = await writeToFly(org.run, {
    subject: "org",
    write: () => graphql(flyClient(org.run), operation, addedPeer),
    isFinal: (error) => errorKindOf(error) !== "ambiguous",
    async lookForIt() {
      if (await has(org, name)) await withdraw(org, name);
      return {};
    }
  });
  const note = `The client config of the peer ${name}, which Fly gives only once:
${clientConfig(reply.addWireGuardPeer)}`;
  org.run.log(`org: ${note}`);
  return note;
}
function clientConfig({ peerip, endpointip, pubkey }) {
  const [leading = ""] = peerip.split("::");
  const prefix = [...leading.split(":"), "0", "0"].slice(0, 3).join(":");
  return [
    "[Interface]",
    "PrivateKey = YOUR_PRIVATE_KEY",
    `Address = ${peerip}/120`,
    `DNS = ${prefix}::3`,
    "",
    "[Peer]",
    `PublicKey = ${pubkey}`,
    `AllowedIPs = ${prefix}::/48`,
    `Endpoint = ${endpointip.includes(":") ? `[${endpointip}]` : endpointip}:51820`,
    "PersistentKeepalive = 15"
  ].join("\n");
}

// src/targets/fly/org/planner.ts
var KINDS = [planPeers, planMembers, planAppRemovals];
function planOffline(base, head) {
  const appsOf = (spec) => spec?.removeApps.map(({ name }) => name);
  return [
    ...planPeersOffline(base?.peers, head.peers),
    ...planMembersOffline(base?.members, head.members),
    ...newlyRemoved(appsOf(base), appsOf(head)).map((name) => orgChange("app", name, DELETION)),
    ...newlyRemoved(base?.peers?.remove, head.peers?.remove).map((name) => orgChange("wireguard", name, DELETION)),
    ...newlyRemoved(base?.members?.remove, head.members?.remove).map((email) => orgChange("member", email, DELETION))
  ];
}
function unreadable(error) {
  if (!(error instanceof FlyError) || error.errorKind !== "denied" || error.status === 401) throw error;
  return { steps: [], unknown: [{ unit: "org", message: `${error.message} It needs an organization token.` }] };
}
var orgPlanner = {
  planOffline,
  async plan(spec, run) {
    const parts = await Promise.all(KINDS.map((kind) => kind(spec, run).catch(unreadable)));
    const { steps, errors, ...rest } = joinParts(parts);
    if (errors.length > 0) throw new ConfigError(errors);
    return {
      plan: joinPlans([{ changes: steps.map(({ change }) => change) }, rest]),
      async apply(approved) {
        const notes = [];
        try {
          for (const { change, apply } of steps) {
            if (!approved.includes(change)) continue;
            run.log(`org: ${change.action} ${change.title}`);
            await apply({ notes });
          }
        } catch (error) {
          throw error instanceof UserError && notes.length > 0 ? new ApplyError(error, notes) : error;
        }
        return { notes };
      }
    };
  }
};
export {
  orgPlanner
};
