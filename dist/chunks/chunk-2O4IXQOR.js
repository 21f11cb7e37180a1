import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{logText}from"./chunk-QMDVT3Z4.js";import{errorsOf,wholePlan}from"./chunk-RPX5TZA3.js";import{formatDiagnostic}from"./chunk-HSK4CNLB.js";function print(text){process.stdout.write(text),process.stdout.write(`
`)}var tell=text=>{process.stderr.write(`${logText(text)}
`)};function hasColour(){let{NO_COLOR,FORCE_COLOR,TERM}=process.env;return NO_COLOR?!1:FORCE_COLOR?FORCE_COLOR!=="0":process.stdout.isTTY&&TERM!=="dumb"}function tellDiagnostics(diagnostics){for(let diagnostic of diagnostics)
tell(formatDiagnostic(diagnostic))}function warningsOf(outcome){return wholePlan(outcome).warnings.map(({unit,message,file,line})=>({severity:"warning",file:file??unit,line,message}))}var tellProblems=outcome=>tellDiagnostics(
[...warningsOf(outcome),...errorsOf(outcome)]);export{print,tell,hasColour,tellDiagnostics,warningsOf,tellProblems};
