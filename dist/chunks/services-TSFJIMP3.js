import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  repositoryTag
} from "./chunk-R3SZA7NJ.js";
import {
  deleteService
} from "./chunk-T2HTUDCV.js";
import {
  claim,
  recordedInRun
} from "./chunk-RTHS3HHS.js";
import {
  ownerOfApp
} from "./chunk-PHAYYQ7V.js";
import "./chunk-55OJOL3V.js";
import "./chunk-PENKLFG4.js";
import {
  previewsOf
} from "./chunk-DAWXGVTY.js";
import {
  KINDS,
  findOnceListed,
  findService
} from "./chunk-RRIXZEWM.js";
import "./chunk-XYOJ5XLW.js";
import {
  findOrganization,
  listOrganizations
} from "./chunk-MD7VOIOP.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-L24562IC.js";
import "./chunk-EFVV6EKU.js";
import "./chunk-IUNYK7BF.js";
import "./chunk-P55MTHQC.js";
import "./chunk-6LMOXTYY.js";
import "./chunk-24D7NP6X.js";
import "./chunk-N7DFXVFQ.js";
import "./chunk-H4AOH7YC.js";
import "./chunk-IWZTQF3D.js";
import "./chunk-TFX7LRDG.js";
import "./chunk-4IUZGDKI.js";
import "./chunk-OZKPLEF2.js";
import {
  WHILE_LISTS_LAG
} from "./chunk-SAT2RHLP.js";
import {
  AppReader
} from "./chunk-PYMWMCZP.js";
import "./chunk-UCTATZSX.js";
import "./chunk-XO5XYZRP.js";
import "./chunk-TMGHA22R.js";
import "./chunk-2IBFZAYT.js";
import {
  flyClient,
  tolerate
} from "./chunk-U7SYSURR.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-W6HB35JS.js";
import "./chunk-QBD4MHVD.js";
import "./chunk-B22K4LME.js";
import {
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  pLimit
} from "./chunk-BWPXDW4G.js";
import "./chunk-VIKM7CAC.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import "./chunk-UPPEYCJR.js";
import "./chunk-IV5P3R2S.js";
import {
  SERVICE_KINDS,
  serviceAddress
} from "./chunk-5JV56HXP.js";
import "./chunk-FAT2TH57.js";
import {
  mapConcurrent
} from "./chunk-W6JR5A7T.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-GQBI3LF6.js";
import "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import "./chunk-XMVP4MF3.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/preview/services.ts
async function refuseToAdopt(run, spec, exists) {
  const owner = spec.preview?.owner;
  if (!exists || spec.preview?.isRecorded || !owner?.preview) return;
  const { mark } = owner.preview;
  const address = serviceAddress(spec);
  const isRecorded = async () => {
    const found = await ownerOfApp(new AppReader(flyClient(run), owner.name), mark);
    return found.kind === "ours" && Boolean(found.mark.services?.includes(address));
  };
  const recorded = recordedInRun(run)(owner.name);
  if (recorded.has(address) || await pollUntil(run, isRecorded, WHILE_LISTS_LAG)) {
    recorded.add(address);
    return;
  }
  throw new UserError(
    `The ${KINDS[spec.kind].noun} ${spec.service} exists and is billed, but this preview has no record of making it.`,
    "A preview never takes one over. If it is left over, delete it by hand."
  );
}
var oneAtATime = oncePerRun(() => pLimit(1));
async function recordService(run, spec) {
  const owner = spec.preview?.owner;
  if (!owner?.preview) return;
  const { mark } = owner.preview;
  recordedInRun(run)(owner.name).add(serviceAddress(spec));
  await oneAtATime(run)(() => claim(run, owner, mark));
}
async function deleteServices(run, slug, addresses, mayLag) {
  const failures = [];
  const deleted = await mapConcurrent(addresses, 4, async (address) => {
    const [key, name = ""] = address.split("/");
    const known = SERVICE_KINDS.find((each) => each === key);
    if (!known) throw new UserError(`A newer flyplan made ${address}, which is still billed.`, "Upgrade flyplan.");
    const kind = KINDS[known];
    try {
      const place = { run, org: await findOrganization(run, slug) };
      const live = await (mayLag ? findOnceListed : findService)(kind, place, name);
      if (!live) return [];
      await deleteService(kind, place, live);
      return [`the ${kind.noun} ${name}`];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      failures.push({ severity: "error", message: `The ${kind.noun} ${name} may still be billed. ${error.message}` });
      return [];
    }
  });
  if (failures.length > 0) throw new UserError(failures.map(({ message }) => message).join(" "), "Run again.");
  return deleted.flat();
}
async function findServices(run, repository) {
  const kinds = SERVICE_KINDS.filter((key) => previewsOf(run.project)[key]);
  const named = new RegExp(`-pr-(\\d+)-${repositoryTag(repository)}\\w{3}$`);
  const lists = await mapConcurrent(
    kinds.length > 0 ? await listOrganizations(run) : [],
    8,
    (org) => mapConcurrent(kinds, 3, async (kind) => {
      const all = await KINDS[kind].list({ run, org }).catch(tolerate("denied", "not-found")) ?? [];
      return all.flatMap(({ name }) => {
        const pull = named.exec(name)?.[1];
        return pull ? { service: serviceAddress({ kind, service: name }), pull: Number(pull) } : [];
      });
    })
  );
  return lists.flat(2);
}
export {
  deleteServices,
  findServices,
  recordService,
  refuseToAdopt
};
