import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{logText}from"./chunk-QMDVT3Z4.js";import{isSetOutside,isWithheld}from"./chunk-66OQPBGG.js";import{errorsOf,resultOf,wholePlan}from"./chunk-RPX5TZA3.js";import{listOf,plural}from"./chunk-T2QJOEIA.js";
import{groupBy}from"./chunk-T46AXHHN.js";import{formatPlace}from"./chunk-HSK4CNLB.js";var SIGNS={create:"+",update:"~",replace:"\xB1",delete:"-",import:"<",move:">",forget:"."},ORDER=["delete","replace","forget","create","import","move","update"],LONGEST_VALUE=300,total=changes=>changes.
reduce((sum,{count})=>sum+count,0);function tally(changes,done=!1){let byAction=groupBy(changes,({action})=>action),past=action=>action==="forget"?"forgotten":`${action.replace(/e$/,"")}ed`;return ORDER.
filter(action=>byAction.has(action)).map(action=>`${total(byAction.get(action)??[])} ${done?past(action):`to ${action}`}`).join(", ")}function worstImpact(changes){return["destroy","replace","restart"].
find(worst=>changes.some(({impact})=>impact===worst))??"none"}function unitNames(units){return units.length>3?plural(units.length,"unit"):listOf(units.map(({name})=>`\`${name}\``))}function worstOf(changes,isComplete){
let impact=worstImpact(changes);if(impact==="destroy"||impact==="replace"){let lost=[...new Set(changes.filter(change=>change.impact===impact).map(subject))],named=lost.slice(0,3).map(each=>`\`${each.
slice(0,LONGEST_VALUE)}\``);return`It ${impact}s ${listOf(lost.length>3?[...named,"more"]:named)}.`}return changes.some(({fields})=>fields.some(({drift})=>drift))?"It undoes a manual change.":isComplete?
"Nothing is destroyed.":""}function headline(outcome){let{intent,units}=outcome,{changes,unknown}=wholePlan(outcome),having=status=>units.filter(unit=>unit.status===status),changing=units.filter(({plan})=>plan.
changes.length>0);switch(resultOf(outcome)){case"failed":return having("failed").length===0?`Nothing was done, because of ${plural(errorsOf(outcome).length,"problem")}.`:intent==="drift"&&changing.length>
0?`What is live differs from the repository in ${unitNames(changing)}.`:`The ${intent==="apply"?"apply":"plan"} failed for ${unitNames(having("failed"))}.`;case"held":{let why=approval(outcome)?"some \
changes were not reviewed":"the changes were not approved",begun=having("held").filter(({changed})=>changed);return begun.length>0?`The apply to ${unitNames(begun)} stopped partway: ${why}.`:`Nothing \
was written to ${unitNames(having("held"))}: ${why}.`}case"superseded":return having("superseded").some(({changed})=>changed)?`The apply stopped partway: a later commit has taken over ${unitNames(having(
"superseded"))}.`:`Nothing was deployed: a later commit has taken over ${unitNames(having("superseded"))}.`;case"unchanged":return intent==="offline"?"The config is valid, and no change from the base \
branch was found.":"No changes: what is live matches the config.";case"applied":{let done=tally(having("applied").flatMap(({plan})=>plan.changes),!0);return`Applied to ${unitNames(having("applied"))} \
and verified${done&&`: ${done}`}.`}case"planned":{if(changes.length===0)return`The plan is incomplete: ${plural(unknown.length,"thing")} could not be read.`;let caveat=unknown.length>0?`; ${plural(unknown.
length,"thing")} could not be read`:"";return`This changes ${unitNames(changing)}: ${tally(changes)}${caveat}. ${worstOf(changes,!caveat)}`.trimEnd()}}}var subject=({title,count})=>count>1?`${title} (\
\xD7${count})`:title;function changeLine(change){return`${SIGNS[change.action]??"~"} ${change.action} ${subject(change)}${change.impact==="restart"?", with a restart":""}`}function concerns(changes){let paths=(change,mark)=>change.
fields.filter(field=>field[mark]).map(({path})=>`\`${path}\``).join(", "),has=risk=>change=>change.risks?.includes(risk),kinds=[["Destroys",({impact})=>impact==="destroy"],["Replaces",({impact})=>impact===
"replace"],["Creates",change=>has("creates-app")(change)&&change.notes?.length],["Starts empty",has("starts-empty")],["Shrinks",has("shrinks")],["Exposes",has("exposes")],["Grants access",has("grants-\
access")],["Undoes a manual change",change=>paths(change,"drift")]],seen=new Set;return kinds.flatMap(([label,applies])=>changes.filter(applies).flatMap(change=>{let key=`${label} ${change.unit} ${change.
address} ${label==="Exposes"||JSON.stringify(change.fields)}`;if(seen.has(key))return[];seen.add(key);let forced=label==="Replaces"&&paths(change,"forces_replacement"),notes=[forced&&`Forced by ${forced}\
.`,...change.notes??[]].filter(Boolean).join(" ");return{label,change,detail:label.startsWith("Undoes")?`${paths(change,"drift")}.`:notes}}))}function shown(value){let text=JSON.stringify(value);return text.
length>LONGEST_VALUE?`${text.slice(0,LONGEST_VALUE)}\u2026`:text}function fieldLines(field){let{path,before,after,digests,unknown}=field,hiddenAs=isSetOutside(field)?"(set outside this repository)":"(\
hidden)",old=before!==void 0?shown(before):digests?.before&&hiddenAs,next=unknown?"(known after apply)":after!==void 0?shown(after):isWithheld(field,"after")&&"(hidden)",remarks=[field.drift&&"changed\
 by hand",field.forces_replacement&&"forces replacement"].filter(Boolean).join(", ");return[old&&`-   ${path} = ${old}`,next&&`+   ${path} = ${next}`].filter(line=>typeof line=="string").map((line,index)=>index===
0&&remarks?`${line}  # ${remarks}`:line)}function diffLines(change){return[changeLine(change),...change.fields.flatMap(fieldLines),...(change.notes??[]).flatMap(note=>note.split(`
`)).map(line=>`#   ${line}`)]}var keepLines=changes=>[...new Set(changes.flatMap(({fields})=>fields.flatMap(({drift,keep})=>drift&&keep?.trimEnd()||[])))],approval=({units})=>units.flatMap(({held})=>held?.
id??[]).join();function costLine(outcome){let{cost}=wholePlan(outcome);return!cost||Math.abs(cost.monthly)<.005?void 0:`Estimated cost: ${`${cost.monthly<0?"\u2212":"+"}${Math.abs(cost.monthly).toFixed(
2)} USD`} a month, at list prices of ${cost.pricesAsOf}.`}var COLOURS={"+":32,"-":31,"~":33,"\xB1":31,"#":2,"!":31};function painter(colour){return(text,code)=>colour&&code?`\x1B[${code}m${logText(text)}\x1B[0m`:logText(text)}var noticeText=notice=>[formatPlace(
notice)||notice.unit,notice.message].filter(Boolean).join(": ");function planText(outcome,colour){let paint=painter(colour),plan=wholePlan(outcome),indented=line=>paint(`  ${line}`,COLOURS[line.charAt(
0)]),block=(title,lines)=>lines.length>0?[paint(title,1),...lines.map(indented),""]:[];return[...outcome.units.flatMap(({name,plan:{changes,facts}})=>block(name,[...changes.flatMap(diffLines),...facts.
map(fact=>`# ${fact}`)])),...block("Unmanaged, left alone",plan.unmanaged.map(noticeText)),...block("Could not be read",plan.unknown.map(noticeText)),...block("Look twice",concerns(plan.changes).map(({
label,change,detail})=>`! ${label}: ${subject(change)} in ${change.unit}. ${detail}`.trimEnd())),...outcome.units.flatMap(({name,plan:{changes}})=>block(`To keep the manual change in ${name}`,keepLines(
changes).flatMap(lines=>lines.split(`
`)))),...[costLine(outcome)??[]].flat(),paint(headline(outcome).replaceAll("`",""),1)].join(`
`)}function resultText(outcome,colour){let paint=painter(colour);return[...outcome.units.flatMap(({name,notes=[],url,held})=>[...notes.map(note=>note.trimEnd().replaceAll(`
`,`
    `)),...held?[...held.changes.flatMap(diffLines),`Approve with: ${held.id}`]:[],...url?[url]:[]].map(line=>logText(`${name}: ${line}`))),paint(headline(outcome).replaceAll("`",""),1)].join(`
`)}export{tally,worstImpact,headline,subject,concerns,diffLines,keepLines,approval,costLine,planText,resultText};
