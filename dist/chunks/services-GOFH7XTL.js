import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  repositoryTag
} from "./chunk-UVPODTR2.js";
import {
  deleteService
} from "./chunk-HAW76XBQ.js";
import {
  claim,
  recordedInRun
} from "./chunk-KJOABBFE.js";
import {
  ownerOfApp
} from "./chunk-3V7RLTEU.js";
import "./chunk-55OJOL3V.js";
import "./chunk-3ZYEKRUY.js";
import {
  previewsOf
} from "./chunk-DAWXGVTY.js";
import {
  KINDS,
  findOnceListed,
  findService
} from "./chunk-GPOIW2KH.js";
import "./chunk-AAN4UA6N.js";
import {
  findOrganization,
  listOrganizations
} from "./chunk-SDWXS4Z2.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-GYJWEDCM.js";
import "./chunk-WI6DZQNZ.js";
import "./chunk-JEMUC465.js";
import "./chunk-P55MTHQC.js";
import "./chunk-QYKYU2BZ.js";
import "./chunk-33TX6UYA.js";
import "./chunk-VALV74MT.js";
import "./chunk-V2YN23PJ.js";
import "./chunk-5REPDVH7.js";
import "./chunk-IWZTQF3D.js";
import "./chunk-EMS6CA6D.js";
import "./chunk-ST7H76Z2.js";
import "./chunk-GTKDUEX2.js";
import {
  WHILE_LISTS_LAG
} from "./chunk-4WYJXDGS.js";
import {
  AppReader
} from "./chunk-5B6HBQIK.js";
import "./chunk-VEKMJITL.js";
import "./chunk-3TINHHRO.js";
import "./chunk-TMGHA22R.js";
import "./chunk-2IBFZAYT.js";
import {
  flyClient,
  tolerate
} from "./chunk-KDBOOQPK.js";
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
} from "./chunk-K4HP7OWG.js";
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
