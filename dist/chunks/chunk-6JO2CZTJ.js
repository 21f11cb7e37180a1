import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{ConfigError}from"./chunk-HSK4CNLB.js";function guardSecrets(units,run){let errors=[];for(let{name:unit,place,secrets={}}of units)for(let[name,variable]of Object.entries(secrets)){let value=run.env[variable];value?run.mask(value):run.intent===
"apply"&&errors.push({...place,severity:"error",message:`The secret ${name} of ${unit} comes from the variable ${variable}, which is ${value===""?"empty":"not set"}.`,remedy:`Nothing was written. In a\
 workflow, give the step \`env: { ${variable}: "\${{ secrets.${variable} }}" }\`.`})}if(errors.length>0)throw new ConfigError(errors)}export{guardSecrets};
