import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{loadIfPresent}from"./chunk-5SC56PY5.js";import{terminalHost}from"./chunk-VLMG2EBY.js";import{openForwards}from"./chunk-HCNZ2HU7.js";import"./chunk-FLPZAAO6.js";import"./chunk-4JYOYXUI.js";
import"./chunk-JM3BCKG5.js";import"./chunk-ZCEMIXE4.js";import"./chunk-JLC2J4K7.js";import{settingsOf}from"./chunk-RQBKAD3A.js";import"./chunk-G4X6PI3C.js";import{print}from"./chunk-2O4IXQOR.js";
import"./chunk-7BPWO5FJ.js";import"./chunk-HMDENJVN.js";import"./chunk-IUKVOB3G.js";import"./chunk-QMDVT3Z4.js";import"./chunk-KTTRJOTG.js";import"./chunk-VKCLU5YE.js";
import"./chunk-JFS7FYC7.js";import"./chunk-RPX5TZA3.js";import"./chunk-ZISLSZQZ.js";import{openRun}from"./chunk-DQ3HFACJ.js";import"./chunk-5C6BH27C.js";import"./chunk-4BWGHCOH.js";
import"./chunk-2RAY23L3.js";import"./chunk-DZOKA4IW.js";import"./chunk-RQU4VKVP.js";import"./chunk-SWGGKTZE.js";import"./chunk-OEN5P64I.js";import"./chunk-JYKTPVAT.js";
import"./chunk-EI7EJY2D.js";import"./chunk-W5SNHA7G.js";import"./chunk-5G37PENT.js";import"./chunk-XBRTNUUQ.js";import"./chunk-IHRJYVLN.js";import"./chunk-CUDWH2EL.js";
import"./chunk-KD2B5CEZ.js";import"./chunk-D5OSDMAD.js";import"./chunk-SKBXE3YN.js";import"./chunk-ZN6E4QWG.js";import"./chunk-UY736QXP.js";import"./chunk-3RKFI5Z7.js";
import"./chunk-UJQMDK7E.js";import"./chunk-LVJ232UD.js";import"./chunk-LPQT54D4.js";import"./chunk-T2QJOEIA.js";import"./chunk-T46AXHHN.js";import{describeForward,forwardOf}from"./chunk-25MBUP4R.js";
import"./chunk-PLAJBMFF.js";import"./chunk-AGRWKI7W.js";import"./chunk-K3R2MXF5.js";import"./chunk-N47SXCXH.js";import{Failure}from"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";import{once}from"node:events";function operandForward(operand){let[,localPort,target]=/^([^:]*):(.+:[^:]*)$/.exec(operand)??[];if(localPort!==void 0&&target)return forwardOf(localPort,target,0);throw new Failure(`"${operand}" is n\
ot PORT:HOST:PORT.`,"Write it as in 5432:shop-db.internal:5432.")}async function run(args){let given=args.positionals.map(operandForward),host=terminalHost(),{run:run2,close}=openRun(host,settingsOf(args),
{intent:"plan",root:host.cwd});try{await loadIfPresent(run2);let forwards=given.length>0?given:run2.project?.tunnel?.forwards??[];if(forwards.length===0)throw new Failure("There is nothing to forward.",
"Name a forward, as in `flyplan tunnel 5432:shop-db.internal:5432`, or add `tunnel.forwards` to flyplan.yml.");for(let forward of await openForwards(run2,forwards))print(`Forwarding ${describeForward(
forward)}`);return run2.signal.aborted||await Promise.race([once(run2.signal,"abort"),once(process,"SIGHUP")]),0}finally{await close()}}export{run};
