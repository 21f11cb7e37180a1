import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{Failure}from"./chunk-NGAIEGE6.js";var isLoopback=hostname=>/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);function proxyFor(url,env){let read=name=>env[name]||env[name.toUpperCase()],isSecure=url.protocol==="https:"||url.protocol===
"wss:",proxy=read(isSecure?"https_proxy":"http_proxy");if(!proxy||isLoopback(url.hostname))return;let hosts=[url.hostname,`${url.hostname}:${url.port||(isSecure?443:80)}`],exempt=(read("no_proxy")??"").
toLowerCase().split(/[\s,]+/).filter(Boolean),matches=entry=>entry==="*"||hosts.some(host=>`.${host}`.endsWith(`.${entry.replace(/^\*?\./,"")}`));if(exempt.some(matches))return;let address=proxy.includes(
"://")?proxy:`http://${proxy}`;if(URL.canParse(address))return address;throw new Failure(`${isSecure?"HTTPS_PROXY":"HTTP_PROXY"} is not a URL.`,"Write it as http://HOST:PORT.")}export{isLoopback,proxyFor};
