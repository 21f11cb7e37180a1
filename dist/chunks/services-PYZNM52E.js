import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  repositoryTag
} from "./chunk-P7RGK4ST.js";
import {
  deleteService
} from "./chunk-UWJBPIWL.js";
import {
  claim,
  recordedInRun
} from "./chunk-47NOPDSP.js";
import {
  ownerOfApp
} from "./chunk-ADBBB4GG.js";
import "./chunk-55OJOL3V.js";
import "./chunk-D25ISMMF.js";
import {
  previewsOf
} from "./chunk-LGS3ZWPF.js";
import {
  KINDS,
  findOnceListed,
  findService
} from "./chunk-IP6JAJ64.js";
import "./chunk-ODCYQIFD.js";
import {
  findOrganization,
  listOrganizations
} from "./chunk-ROSNV5KO.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-ZDXDXOS7.js";
import "./chunk-TGS4MIMA.js";
import "./chunk-SPS3QAYJ.js";
import "./chunk-ZG7GT5GQ.js";
import "./chunk-U7QS7534.js";
import "./chunk-VLDMXUIZ.js";
import "./chunk-LOPVVE7D.js";
import "./chunk-V6PSI2FW.js";
import "./chunk-XXHHYFSW.js";
import "./chunk-7BSFPQMY.js";
import "./chunk-4JAR2GCL.js";
import "./chunk-UQ6U6H5I.js";
import {
  WHILE_LISTS_LAG
} from "./chunk-OSV6LMWZ.js";
import {
  AppReader
} from "./chunk-3JHWZ4WQ.js";
import "./chunk-PLL7K7EP.js";
import "./chunk-56XNRMDD.js";
import "./chunk-TMGHA22R.js";
import "./chunk-JBNYNOOD.js";
import {
  flyClient,
  tolerate
} from "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import {
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  pLimit
} from "./chunk-BWPXDW4G.js";
import "./chunk-ZYARQPVI.js";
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
import "./chunk-TBTQIS2O.js";
import "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import "./chunk-WE6I5H4S.js";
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
