import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{Failure}from"./chunk-HSK4CNLB.js";function checkedToken(token,whose){let trimmed=token.trim();if(/^[\x21-\x7e]+$/.test(trimmed)&&!/["'`]/.test(trimmed))return trimmed;throw new Failure(`The ${whose} token holds a space, a line break, \
a quote or another stray character.`,"Paste the token alone, on one line.")}export{checkedToken};
