import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/api/token.ts
var flyTokenOf = (settings, env) => [settings.flyToken, env.FLY_ACCESS_TOKEN, env.FLY_API_TOKEN].map((token) => token?.trim()).find(Boolean);
function tokenPieces(token) {
  return token.trim().replace(/^((bearer|flyv1)\s+)+/i, "").split(",").map((piece) => piece.trim()).filter(Boolean);
}
function authorization(token) {
  const pieces = tokenPieces(token);
  if (pieces.some((piece) => /[^\x21-\x7e]/.test(piece))) {
    throw new UserError(
      "The Fly token holds a space, a line break or another stray character.",
      "Paste it again, on one line."
    );
  }
  const macaroons = pieces.filter((piece) => /^(fm1r|fm1a|fm2)_/.test(piece));
  const others = pieces.filter((piece) => !macaroons.includes(piece));
  if (macaroons.length === 0) return { rest: `Bearer ${others.join()}`, graphql: `Bearer ${others.join()}` };
  return { rest: `FlyV1 ${macaroons.join()}`, graphql: `FlyV1 ${[...macaroons, ...others].join()}` };
}

export {
  flyTokenOf,
  tokenPieces,
  authorization
};
