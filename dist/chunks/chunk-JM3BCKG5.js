import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{allPages}from"./chunk-ZCEMIXE4.js";import{addedPeer,graphql,nearestRegion,organizationPage,peerName}from"./chunk-JLC2J4K7.js";import{FlyError,faultOf,flyClient,tolerate}from"./chunk-HMDENJVN.js";
import{keyPair}from"./chunk-VKCLU5YE.js";import{PeerRefused}from"./chunk-PLAJBMFF.js";import{Backoff}from"./chunk-AGRWKI7W.js";import{MINUTE,SECOND}from"./chunk-K3R2MXF5.js";import{
Cancelled,Failure}from"./chunk-HSK4CNLB.js";import{randomBytes}from"node:crypto";import{isIPv6}from"node:net";var OUR_NAME=/^interactive-flyplan-(\d{10})-[0-9a-f]{8}$/,STALE_AFTER=8640*MINUTE,UNSTOPPABLE=new AbortController().signal,join=async(run,network)=>{let region=run.env.FLYCTL_WG_REGION||await nearestGateway(
run),backoff=new Backoff(run,MINUTE);for(;;)try{let membership=await addPeer(run,network,region),sweeping=sweep(run,network.org).catch(()=>{});return run.defer(()=>sweeping),membership}catch(error){if(error instanceof
FlyError&&error.fault==="denied")throw new PeerRefused(`The token may not open a tunnel into ${network.org.slug}. ${error.message}`,"Use a deploy or organization token: a read-only one cannot add the \
WireGuard peer.");if(faultOf(error)!=="ambiguous"||!await backoff.pause())throw error}};async function nearestGateway(run){let operation={doing:"find the nearest gateway",query:"query TunnelRegion { n\
earestRegion(wireguardGateway: true) { code } }"};return(await graphql(flyClient(run),operation,nearestRegion)).nearestRegion.code}async function addPeer(run,{org,name:network},region){if(run.signal.aborted)
throw new Cancelled;let secret=randomBytes(32),name=`interactive-flyplan-${Math.floor(run.clock.now()/SECOND)}-${randomBytes(4).toString("hex")}`,withdraw=()=>run.noteLeftover?.(name,void 0),leave=()=>removePeer(
run,org.id,name).then(withdraw),pubkey=keyPair(secret).publicKey.toString("base64");run.noteLeftover?.(name,{kind:"peer",org:org.id,name});try{let operation={doing:"add a WireGuard peer for the tunnel",
query:"mutation TunnelAddPeer($input: AddWireGuardPeerInput!) { addWireGuardPeer(input: $input) { peerip endpointip pubkey } }",variables:{input:{organizationId:org.id,name,pubkey,region,network}},once:!0,
signal:UNSTOPPABLE},{addWireGuardPeer:added}=await graphql(flyClient(run),operation,addedPeer),{peerip:address,endpointip:gatewayHost,pubkey:gatewayKey}=added;if(!isIPv6(address)||Buffer.from(gatewayKey,
"base64").length!==32)throw new Failure("Fly's reply about the new WireGuard peer lacks an address or a key.","Upgrade flyplan, or use `flyctl proxy` as docs/tunnel.md shows.");return{peer:{privateKey:secret.
toString("base64"),address,gatewayHost,gatewayKey},leave}}catch(error){throw faultOf(error)==="denied"?withdraw():await leave().catch(()=>{}),error}}async function removePeer(run,organizationId,name,signal=UNSTOPPABLE){
await graphql(flyClient(run),{doing:`remove the WireGuard peer ${name}`,query:"mutation TunnelRemovePeer($input: RemoveWireGuardPeerInput!) { removeWireGuardPeer(input: $input) { organization { id } }\
 }",variables:{input:{organizationId,name}},signal}).catch(tolerate("not-found"))}async function sweep(run,{id,slug}){let query=`query TunnelPeers($slug: String!, $after: String) {
    organization(slug: $slug) {
      page: wireGuardPeers(first: 100, after: $after) { nodes { name } pageInfo { hasNextPage endCursor } }
    }
  }`,peers=await allPages(after=>{let operation={doing:"list the WireGuard peers",query,variables:{slug,after}};return graphql(flyClient(run),operation,organizationPage(peerName))});for(let{name}of peers)
run.clock.now()-Number(OUR_NAME.exec(name)?.[1])*SECOND>STALE_AFTER&&(await removePeer(run,id,name,run.signal),run.log(`tunnel: removed the peer ${name}, which an earlier run left behind`))}export{join,removePeer};
