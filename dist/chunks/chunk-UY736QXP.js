import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{STRATEGIES}from"./chunk-3RKFI5Z7.js";import{durationMs}from"./chunk-LPQT54D4.js";import{MINUTE,SECOND}from"./chunk-K3R2MXF5.js";var ADDRESS_TYPES=["shared_v4","v4","v6","flycast"],removalEntry=(kind,name)=>`${kind}: ${name}`,groupMounts=({groups})=>groups?.config.toml.mounts??[];function rolloutOf(config,chosen,settings){let deploy=config?.
toml.deploy;return{strategy:chosen.strategy??STRATEGIES.find(name=>name===deploy?.strategy)??"rolling",maxUnavailable:chosen.maxUnavailable??deploy?.max_unavailable??.33,settleMs:settings.settleMs??chosen.
settleMs??10*SECOND,waitTimeoutMs:chosen.waitTimeoutMs??(durationMs(deploy?.wait_timeout)||5*MINUTE),releaseTimeoutMs:durationMs(deploy?.release_command_timeout)||5*MINUTE,onFailure:chosen.onFailure,snapshot:chosen.
snapshot??!0}}export{ADDRESS_TYPES,removalEntry,groupMounts,rolloutOf};
