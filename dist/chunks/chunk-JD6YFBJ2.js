import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  allPages,
  findOrganization,
  listOrganizations,
  namedOrganization
} from "./chunk-ROSNV5KO.js";
import {
  declaredOrganization
} from "./chunk-VLVR4UTP.js";
import {
  addedPeer,
  appNetwork,
  graphql,
  nearestRegion,
  organizationPage,
  peerName
} from "./chunk-UQ6U6H5I.js";
import {
  isApp
} from "./chunk-JBNYNOOD.js";
import {
  FlyError,
  baseUrl,
  errorKindOf,
  flyClient,
  tolerate
} from "./chunk-PYAS4LUP.js";
import {
  retry
} from "./chunk-OKL3LW2B.js";
import {
  keyPair
} from "./chunk-CSTSZ5SP.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  flyTokenOf
} from "./chunk-FAT2TH57.js";
import {
  PeerRefused,
  isPrivateName
} from "./chunk-NNI3HLPI.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  Cancelled,
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/private-network/peers.ts
import { randomBytes } from "node:crypto";
import { isIPv6 } from "node:net";

// src/targets/fly/private-network/network.ts
async function networkOf(run, host) {
  if (!flyTokenOf(run.settings, run.env)) {
    throw new UserError(
      `${host} is in Fly's private network, and there is no Fly token to open the tunnel with.`,
      "Set FLY_API_TOKEN or the `fly-token` input. If the host is not on Fly, use another name for it."
    );
  }
  if (isPrivateName(new URL(baseUrl(run, "FLY_API_BASE_URL", "https://api.fly.io")).hostname)) {
    throw new UserError("FLY_API_BASE_URL is a private address, but the tunnel is opened through it.", "Unset it.");
  }
  const named = /(?:^|\.)([a-z0-9-]+)\.(?:internal|flycast)\.?$/.exec(host)?.[1];
  const declared = run.project.units.filter(isApp).map(({ name }) => name);
  const { only = [] } = run.settings;
  const own = declared.find((name) => only.includes(name)) ?? declared[0] ?? run.settings.app;
  for (const app of /* @__PURE__ */ new Set([named, own])) {
    const network = app && await networkOfApp(run, app);
    if (network) return network;
  }
  return { org: await defaultOrganization(run) };
}
async function networkOfApp(run, name) {
  const operation = {
    doing: `find the network of ${name}`,
    query: `query TunnelApp($name: String!) { app(name: $name) { network organization { id slug } } }`,
    variables: { name }
  };
  const reply = await graphql(flyClient(run), operation, appNetwork).catch(tolerate("not-found", "denied"));
  if (!reply?.app) return void 0;
  const { network, organization } = reply.app;
  return { org: organization, name: network && network !== "default" ? network : void 0 };
}
var defaultOrganization = oncePerRun(async (run) => {
  const slug = namedOrganization(run, declaredOrganization(run.project));
  if (slug) return findOrganization(run, slug);
  const [first, second] = await listOrganizations(run);
  return first && !second ? first : findOrganization(run, "personal");
});

// src/targets/fly/private-network/peers.ts
var OUR_NAME = /^interactive-flyplan-(\d{10})-[0-9a-f]{8}$/;
var STALE_AFTER = 6 * 24 * 60 * MINUTE;
var UNSTOPPABLE = new AbortController().signal;
async function privateNetworkOf(run, host) {
  const network = await networkOf(run, host);
  return { key: `${network.org.id}/${network.name ?? ""}`, title: network.org.slug, join: () => join(run, network) };
}
async function join(run, network) {
  const region = run.env.FLYCTL_WG_REGION || await nearestGateway(run);
  const when = (error) => errorKindOf(error) === "ambiguous";
  try {
    const membership = await retry(run, () => addPeer(run, network, region), { timeoutMs: MINUTE, when });
    const sweeping = sweep(run, network.org).catch(() => {
    });
    run.defer(() => sweeping);
    return membership;
  } catch (error) {
    if (!(error instanceof FlyError) || error.errorKind !== "denied") throw error;
    throw new PeerRefused(
      `The token may not open a tunnel into ${network.org.slug}. ${error.message}`,
      "Use a deploy or organization token: a read-only one cannot add the WireGuard peer."
    );
  }
}
async function nearestGateway(run) {
  const operation = {
    doing: "find the nearest gateway",
    query: `query TunnelRegion { nearestRegion(wireguardGateway: true) { code } }`
  };
  return (await graphql(flyClient(run), operation, nearestRegion)).nearestRegion.code;
}
async function addPeer(run, { org, name: network }, region) {
  if (run.signal.aborted) throw new Cancelled();
  const secret = randomBytes(32);
  const name = `interactive-flyplan-${Math.floor(run.clock.now() / SECOND)}-${randomBytes(4).toString("hex")}`;
  const withdraw = () => run.noteLeftover?.(name, void 0);
  const leave = () => removePeer(run, org.id, name).then(withdraw);
  const pubkey = keyPair(secret).publicKey.toString("base64");
  run.noteLeftover?.(name, { kind: "peer", org: org.id, name });
  try {
    const operation = {
      doing: "add a WireGuard peer for the tunnel",
      query: `mutation TunnelAddPeer($input: AddWireGuardPeerInput!) { addWireGuardPeer(input: $input) { peerip endpointip pubkey } }`,
      variables: { input: { organizationId: org.id, name, pubkey, region, network } },
      noRetry: true,
      signal: UNSTOPPABLE
    };
    const { addWireGuardPeer: added } = await graphql(flyClient(run), operation, addedPeer);
    const { peerip: address, endpointip: gatewayHost, pubkey: gatewayKey } = added;
    if (!isIPv6(address) || Buffer.from(gatewayKey, "base64").length !== 32) {
      throw new UserError(
        "Fly's reply about the new WireGuard peer lacks an address or a key.",
        "Upgrade flyplan, or use `flyctl proxy` as docs/tunnel.md shows."
      );
    }
    return { peer: { privateKey: secret.toString("base64"), address, gatewayHost, gatewayKey }, leave };
  } catch (error) {
    if (errorKindOf(error) === "denied") withdraw();
    else await leave().catch(() => {
    });
    throw error;
  }
}
async function removePeer(run, organizationId, name, signal = UNSTOPPABLE) {
  await graphql(flyClient(run), {
    doing: `remove the WireGuard peer ${name}`,
    query: `mutation TunnelRemovePeer($input: RemoveWireGuardPeerInput!) { removeWireGuardPeer(input: $input) { organization { id } } }`,
    variables: { input: { organizationId, name } },
    signal
  }).catch(tolerate("not-found"));
}
async function sweep(run, { id, slug }) {
  const query = `query TunnelPeers($slug: String!, $after: String) {
    organization(slug: $slug) {
      page: wireGuardPeers(first: 100, after: $after) { nodes { name } pageInfo { hasNextPage endCursor } }
    }
  }`;
  const peers = await allPages((after) => {
    const operation = { doing: "list the WireGuard peers", query, variables: { slug, after } };
    return graphql(flyClient(run), operation, organizationPage(peerName));
  });
  for (const { name } of peers) {
    if (!(run.clock.now() - Number(OUR_NAME.exec(name)?.[1]) * SECOND > STALE_AFTER)) continue;
    await removePeer(run, id, name, run.signal);
    run.log(`tunnel: removed the peer ${name}, which an earlier run left behind`);
  }
}

export {
  privateNetworkOf,
  join,
  removePeer
};
