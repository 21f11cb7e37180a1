import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{Failure}from"./chunk-HSK4CNLB.js";var DownloadError=class extends Failure{constructor(cause,status){super(cause);this.status=status}status},MissingRelease=class extends Failure{};export{DownloadError,MissingRelease};
