import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var Failure=class extends Error{constructor(message,remedy){super(message);this.remedy=remedy}remedy},ConfigError=class extends Failure{constructor(diagnostics){super(diagnostics.map(formatDiagnostic).
join(`
`));this.diagnostics=diagnostics}diagnostics},StalePlan=class extends Failure{constructor(message,remedy,progress={notes:[],standing:[]}){super(message,remedy);this.progress=progress}progress},Cancelled=class extends Failure{constructor(){
super("The run was cancelled.","Run it again: it continues from where this one stopped.")}},isError=diagnostic=>diagnostic.severity==="error";function formatPlace({file,line}){return[file,file&&line].
filter(Boolean).join(":")}function formatDiagnostic(diagnostic){let place=formatPlace(diagnostic),text=[diagnostic.message,diagnostic.remedy].filter(Boolean).join(" ");return`${place&&`${place}: `}${diagnostic.
severity}: ${text}`}function property(error,name){let value=typeof error=="object"&&error!==null?Reflect.get(error,name):void 0;return typeof value=="string"?value:void 0}var messageOf=error=>property(
error,"message")||(codeOf(error)??String(error)),codeOf=error=>property(error,"code"),NO_ROOM=["ENOSPC","EDQUOT","EFBIG"],FILE_FAULTS=[...NO_ROOM,"EIO","EROFS","EMFILE","ENFILE","ENOENT"];function isFileFault(error){
return property(error,"syscall")===void 0?!1:property(error,"path")!==void 0||FILE_FAULTS.includes(codeOf(error)??"")}function fileFault(error){let advice=NO_ROOM.includes(codeOf(error)??"")?"Make roo\
m on the disk.":"Check that the folder exists and that this user may use it.";return{severity:"error",message:`Could not use a local file or folder: ${messageOf(error)}.`,remedy:`${advice} TMPDIR (RUN\
NER_TEMP in a workflow) sets the temporary folder, and FLYPLAN_CACHE_DIR the cache.`}}function diagnosticsOf(error){return error instanceof ConfigError?error.diagnostics:error instanceof Failure?[{severity:"\
error",message:error.message,remedy:error.remedy}]:isFileFault(error)?[fileFault(error)]:[{severity:"error",message:`This is a bug in flyplan; please report it.
${property(error,"stack")??String(error)}`}]}export{Failure,ConfigError,StalePlan,Cancelled,isError,formatPlace,formatDiagnostic,messageOf,codeOf,isFileFault,diagnosticsOf};
