import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{Failure}from"./chunk-HSK4CNLB.js";var ApplyFailure=class extends Failure{constructor(cause,notes){super(cause.message,cause.remedy);this.notes=notes}notes};export{ApplyFailure};
