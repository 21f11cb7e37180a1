import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/model/unit-plan.ts
function joinPlans(parts) {
  const costs = parts.flatMap(({ cost }) => cost ?? []);
  return {
    changes: parts.flatMap(({ changes = [] }) => changes),
    unmanaged: parts.flatMap(({ unmanaged = [] }) => unmanaged),
    unknown: parts.flatMap(({ unknown = [] }) => unknown),
    warnings: parts.flatMap(({ warnings = [] }) => warnings),
    facts: parts.flatMap(({ facts = [] }) => facts),
    tools: Object.fromEntries(parts.flatMap(({ tools = {} }) => Object.entries(tools))),
    mayRestart: parts.some(({ mayRestart }) => mayRestart),
    leftAlone: parts.find(({ leftAlone }) => leftAlone)?.leftAlone,
    scaledToZero: parts.find(({ scaledToZero }) => scaledToZero)?.scaledToZero,
    isPartial: parts.find(({ isPartial }) => isPartial)?.isPartial,
    isDeferred: parts.find(({ isDeferred }) => isDeferred)?.isDeferred,
    history: parts.find(({ history }) => history)?.history,
    standingCost: parts.find(({ standingCost }) => standingCost)?.standingCost,
    rollback: parts.find(({ rollback }) => rollback)?.rollback,
    cost: costs[0] && { ...costs[0], monthly: costs.reduce((sum, { monthly }) => sum + monthly, 0) }
  };
}
function settingAside(plan, deletions) {
  if (deletions.length === 0) return plan;
  const saving = deletions.reduce((sum, { removal }) => sum + (removal?.monthlySaving ?? 0), 0);
  return {
    ...plan,
    changes: plan.changes.filter((change) => !deletions.includes(change)),
    leftAlone: deletions.map(({ title }) => title),
    cost: plan.cost && { ...plan.cost, monthly: plan.cost.monthly + saving }
  };
}
function noticeOf({ message, remedy, file, line }) {
  return { message: [message, remedy].filter(Boolean).join(" "), file, line };
}
var PUBLIC_CHANGE = {
  unit: true,
  address: true,
  title: true,
  count: true,
  action: true,
  impact: true,
  fields: true,
  risks: true,
  notes: true
};
var PUBLIC_FIELD = {
  path: true,
  before: true,
  after: true,
  unknown: true,
  hidden: true,
  drift: true,
  forces_replacement: true
};
var publicPart = (whole, keys) => Object.fromEntries(Object.entries(whole).filter(([key]) => Object.hasOwn(keys, key)));
function publicChange(change) {
  const fields = change.fields.map((field) => publicPart(field, PUBLIC_FIELD));
  return { ...publicPart(change, PUBLIC_CHANGE), fields };
}
function publicPlan({ changes, unmanaged, unknown, warnings }) {
  return { format: 1, changes: changes.map(publicChange), unmanaged, unknown, warnings };
}
var hasWork = (plan) => plan.changes.length + plan.unknown.length > 0;

export {
  joinPlans,
  settingAside,
  noticeOf,
  publicPlan,
  hasWork
};
