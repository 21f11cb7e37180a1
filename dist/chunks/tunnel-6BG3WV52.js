import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{loadIfPresent}from"./chunk-2LPRIGIC.js";import{openForwards}from"./chunk-QQGMWB7W.js";import"./chunk-5BFRLGPF.js";import"./chunk-NJFEVPUU.js";import{terminalHost}from"./chunk-SY2ISDD3.js";
import"./chunk-WVZLSTC2.js";import"./chunk-T6SKBGFK.js";import"./chunk-LYI6J4W2.js";import{settingsOf}from"./chunk-5DJ6COTB.js";import"./chunk-RWYMTWAW.js";import{print}from"./chunk-4WFR7E5S.js";
import"./chunk-DSSWGUUR.js";import"./chunk-IUKVOB3G.js";import"./chunk-CPO5PYS7.js";import"./chunk-32VNTPRY.js";import"./chunk-VKCLU5YE.js";import"./chunk-NRTXIDKP.js";
import"./chunk-ZU4EO7AS.js";import"./chunk-Q6YBEDXH.js";import"./chunk-Q3TE6SSD.js";import{openRun}from"./chunk-AGVUP2DK.js";import"./chunk-VXSCEXZJ.js";import"./chunk-HY7RKDXY.js";
import"./chunk-NC2U3XEO.js";import"./chunk-DJ2SWXB2.js";import"./chunk-DZOKA4IW.js";import"./chunk-UVG3TXCU.js";import"./chunk-YLUZ25CY.js";import"./chunk-LZZ547US.js";
import"./chunk-6UBCJN72.js";import"./chunk-ULHQJTPK.js";import"./chunk-RU3GX6LS.js";import"./chunk-JXLVK45T.js";import"./chunk-YJKQZUWI.js";import"./chunk-TGOXCX5I.js";
import"./chunk-NAOE63HC.js";import"./chunk-T2QJOEIA.js";import"./chunk-UJQMDK7E.js";import"./chunk-T46AXHHN.js";import{describeForward,forwardOf}from"./chunk-6K3CNL25.js";
import"./chunk-3XFW7OIV.js";import"./chunk-P3GUNLZU.js";import"./chunk-JMX6CGOJ.js";import{Failure}from"./chunk-NGAIEGE6.js";import"./chunk-MEF2YCMN.js";import"./chunk-VLIJUZSV.js";import{once}from"node:events";function operandForward(operand){let[,localPort,target]=/^([^:]*):(.+:[^:]*)$/.exec(operand)??[];if(localPort!==void 0&&target)return forwardOf(localPort,target,0);throw new Failure(`"${operand}" is n\
ot PORT:HOST:PORT.`,"Write it as in 5432:shop-db.internal:5432.")}async function run(args){let given=args.positionals.map(operandForward),host=terminalHost(),{run:run2,close}=openRun(host,settingsOf(args),
{intent:"plan",root:host.cwd});try{await loadIfPresent(run2);let forwards=given.length>0?given:run2.project?.tunnel?.forwards??[];if(forwards.length===0)throw new Failure("There is nothing to forward.",
"Name a forward, as in `flyplan tunnel 5432:shop-db.internal:5432`, or add `tunnel.forwards` to flyplan.yml.");for(let forward of await openForwards(run2,forwards))print(`Forwarding ${describeForward(
forward)}`);return run2.signal.aborted||await Promise.race([once(run2.signal,"abort"),once(process,"SIGHUP")]),0}finally{await close()}}export{run};
