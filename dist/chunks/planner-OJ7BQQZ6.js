import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  planRemoval,
  removalOf
} from "./chunk-UWJBPIWL.js";
import {
  KINDS,
  awaitListed,
  findService,
  located,
  serviceChange
} from "./chunk-IP6JAJ64.js";
import "./chunk-ODCYQIFD.js";
import {
  findOrganization,
  isOneAppToken,
  organizationSlug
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
import "./chunk-UQ6U6H5I.js";
import "./chunk-OSV6LMWZ.js";
import "./chunk-3JHWZ4WQ.js";
import "./chunk-PLL7K7EP.js";
import "./chunk-56XNRMDD.js";
import "./chunk-TMGHA22R.js";
import "./chunk-JBNYNOOD.js";
import {
  FlyError
} from "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import {
  diffFields
} from "./chunk-ZYARQPVI.js";
import "./chunk-O2BHJ2MO.js";
import {
  joinPlans
} from "./chunk-IV5P3R2S.js";
import {
  isService
} from "./chunk-5JV56HXP.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-TBTQIS2O.js";
import "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import {
  listOf
} from "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import {
  mapValues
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

// src/targets/fly/data/planner.ts
var servicePlanner = {
  async plan(spec, run, base) {
    try {
      const place = await placeOf(spec, run);
      const live = await findService(KINDS[spec.kind], place, spec.service).catch(asUnseen);
      if (!live && await isOneAppToken(run)) throw new Unseen("This token is for one app.");
      if (spec.settings === void 0) return await planRemoval(spec, { ...place, run }, live);
      return await planDeclared(
        { ...place, run, spec, settings: spec.settings, base: async () => (await base())?.settings },
        live
      );
    } catch (error) {
      const isDenied = error instanceof FlyError && error.errorKind === "denied" && error.status !== 401;
      if (!isDenied && !(error instanceof Unseen)) throw error;
      const message = `${error.message} Whether ${spec.service} exists needs an organization token that may write.`;
      return {
        plan: joinPlans([{ unknown: [{ unit: spec.name, message }] }]),
        outputs: unknownOutputs(spec),
        apply: () => Promise.reject(error)
      };
    }
  },
  planOffline(base, head) {
    if (head.settings === void 0) return base && base.settings === void 0 ? [] : [removalOf(head, [])];
    const fields = diffFields(base?.settings, head.settings);
    const title = `${KINDS[head.kind].noun} ${head.service}`;
    if (base?.settings === void 0 || base.service !== head.service)
      return [serviceChange(head, title, { fields: diffFields({}, head.settings), risks: ["creates-service"] })];
    const notes = ["It is never replaced. What Fly cannot change in place becomes a warning."];
    return fields.length > 0 ? [serviceChange(head, title, { action: "update", fields, notes })] : [];
  },
  async readOutputs(spec, run) {
    if (run.mode !== "apply") return unknownOutputs(spec);
    const kind = KINDS[spec.kind];
    const place = await placeOf(spec, run);
    const live = await findService(kind, place, spec.service);
    if (!live)
      throw new ConfigError([
        located(spec, `There is no ${kind.noun} ${spec.service}, and this run does not apply it.`, "Apply it first.")
      ]);
    await kind.awaitReady(place, live);
    return kind.readOutputs(
      { ...place, run, spec, settings: spec.settings, base: () => Promise.resolve(void 0) },
      live
    );
  }
};
var Unseen = class extends UserError {
};
function asUnseen(error) {
  throw error instanceof FlyError && error.status === 404 ? new Unseen(error.message) : error;
}
var placeOf = async ({ org }, run) => ({
  run,
  org: await findOrganization(run, await organizationSlug(run, org))
});
var unknownOutputs = ({ gives }, changes = false) => mapValues(typeof gives === "object" ? gives : {}, () => ({ known: false, sensitive: true, changes }));
async function leftBehind(run, { kind, name: unit }) {
  const ofKind = (units = []) => units.filter(isService).filter((each) => each.kind === kind).map(({ service }) => service);
  const named = ofKind(run.project.units);
  return ofKind((await run.baseUnits())?.filter(({ removes }) => !removes)).filter((name) => !named.includes(name)).map((name) => ({
    unit,
    message: `Fly cannot rename a ${KINDS[kind].noun}: ${name} stays behind with its data, and is still billed.`
  }));
}
async function planDeclared(context, live) {
  const { run, spec } = context;
  const kind = KINDS[spec.kind];
  const own = spec.preview && await import("./services-PYZNM52E.js");
  await own?.refuseToAdopt(run, spec, live !== void 0);
  const { steps, errors = [], ...rest } = await kind.plan(context, live);
  if (errors.length > 0) throw new ConfigError(errors);
  const standingCost = own && (live ? await kind.monthlyPrice(context, live) : rest.cost?.monthly);
  return {
    plan: joinPlans([
      { changes: steps.flatMap(({ changes }) => changes), standingCost },
      rest,
      { warnings: live || own ? [] : await leftBehind(run, spec) }
    ]),
    outputs: unknownOutputs(spec, !live),
    async apply() {
      const notes = [];
      try {
        if (!live) await own?.recordService(run, spec);
        for (const { changes, apply } of steps.filter((step) => step.changes.length > 0)) {
          run.log(`${spec.name}: ${listOf(changes.map(({ action, title }) => `${action} ${title}`))}`);
          await apply(notes);
        }
        const now = live ?? await awaitListed(kind, context, spec.service);
        await kind.awaitReady(context, now);
        const isUsed = run.project.units.some(({ inputs }) => inputs?.some(({ source }) => source.unit === spec.name));
        return { notes, outputs: isUsed ? await kind.readOutputs(context, now) : void 0 };
      } catch (error) {
        if (!(error instanceof UserError) || error instanceof StalePlan || error instanceof ConfigError) throw error;
        const isMade = !live && await findService(kind, context, spec.service).then(Boolean, () => true);
        if (isMade)
          notes.push(`The ${kind.noun} ${spec.service} may have been made, and be billed. The next run takes it over.`);
        throw notes.length > 0 ? new ApplyError(error, notes) : error;
      }
    }
  };
}
export {
  servicePlanner
};
