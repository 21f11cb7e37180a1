import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  EMPTY,
  TAG,
  dh,
  hash,
  kdf,
  keyPair,
  mac,
  open,
  seal,
  xopen
} from "./chunk-CSTSZ5SP.js";
import {
  TunnelDown
} from "./chunk-NNI3HLPI.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  Cancelled,
  UserError,
  codeOf,
  messageOf
} from "./chunk-JZP2LIXN.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-5XWL5JNG.js";

// node_modules/dns-packet/types.js
var require_types = __commonJS({
  "node_modules/dns-packet/types.js"(exports) {
    "use strict";
    exports.toString = function(type) {
      switch (type) {
        case 1:
          return "A";
        case 10:
          return "NULL";
        case 28:
          return "AAAA";
        case 18:
          return "AFSDB";
        case 42:
          return "APL";
        case 257:
          return "CAA";
        case 60:
          return "CDNSKEY";
        case 59:
          return "CDS";
        case 37:
          return "CERT";
        case 5:
          return "CNAME";
        case 49:
          return "DHCID";
        case 32769:
          return "DLV";
        case 39:
          return "DNAME";
        case 48:
          return "DNSKEY";
        case 43:
          return "DS";
        case 55:
          return "HIP";
        case 13:
          return "HINFO";
        case 45:
          return "IPSECKEY";
        case 25:
          return "KEY";
        case 36:
          return "KX";
        case 29:
          return "LOC";
        case 15:
          return "MX";
        case 35:
          return "NAPTR";
        case 2:
          return "NS";
        case 47:
          return "NSEC";
        case 50:
          return "NSEC3";
        case 51:
          return "NSEC3PARAM";
        case 12:
          return "PTR";
        case 46:
          return "RRSIG";
        case 17:
          return "RP";
        case 24:
          return "SIG";
        case 6:
          return "SOA";
        case 99:
          return "SPF";
        case 33:
          return "SRV";
        case 44:
          return "SSHFP";
        case 32768:
          return "TA";
        case 249:
          return "TKEY";
        case 52:
          return "TLSA";
        case 250:
          return "TSIG";
        case 16:
          return "TXT";
        case 252:
          return "AXFR";
        case 251:
          return "IXFR";
        case 41:
          return "OPT";
        case 255:
          return "ANY";
      }
      return "UNKNOWN_" + type;
    };
    exports.toType = function(name) {
      switch (name.toUpperCase()) {
        case "A":
          return 1;
        case "NULL":
          return 10;
        case "AAAA":
          return 28;
        case "AFSDB":
          return 18;
        case "APL":
          return 42;
        case "CAA":
          return 257;
        case "CDNSKEY":
          return 60;
        case "CDS":
          return 59;
        case "CERT":
          return 37;
        case "CNAME":
          return 5;
        case "DHCID":
          return 49;
        case "DLV":
          return 32769;
        case "DNAME":
          return 39;
        case "DNSKEY":
          return 48;
        case "DS":
          return 43;
        case "HIP":
          return 55;
        case "HINFO":
          return 13;
        case "IPSECKEY":
          return 45;
        case "KEY":
          return 25;
        case "KX":
          return 36;
        case "LOC":
          return 29;
        case "MX":
          return 15;
        case "NAPTR":
          return 35;
        case "NS":
          return 2;
        case "NSEC":
          return 47;
        case "NSEC3":
          return 50;
        case "NSEC3PARAM":
          return 51;
        case "PTR":
          return 12;
        case "RRSIG":
          return 46;
        case "RP":
          return 17;
        case "SIG":
          return 24;
        case "SOA":
          return 6;
        case "SPF":
          return 99;
        case "SRV":
          return 33;
        case "SSHFP":
          return 44;
        case "TA":
          return 32768;
        case "TKEY":
          return 249;
        case "TLSA":
          return 52;
        case "TSIG":
          return 250;
        case "TXT":
          return 16;
        case "AXFR":
          return 252;
        case "IXFR":
          return 251;
        case "OPT":
          return 41;
        case "ANY":
          return 255;
        case "*":
          return 255;
      }
      if (name.toUpperCase().startsWith("UNKNOWN_")) return parseInt(name.slice(8));
      return 0;
    };
  }
});

// node_modules/dns-packet/rcodes.js
var require_rcodes = __commonJS({
  "node_modules/dns-packet/rcodes.js"(exports) {
    "use strict";
    exports.toString = function(rcode) {
      switch (rcode) {
        case 0:
          return "NOERROR";
        case 1:
          return "FORMERR";
        case 2:
          return "SERVFAIL";
        case 3:
          return "NXDOMAIN";
        case 4:
          return "NOTIMP";
        case 5:
          return "REFUSED";
        case 6:
          return "YXDOMAIN";
        case 7:
          return "YXRRSET";
        case 8:
          return "NXRRSET";
        case 9:
          return "NOTAUTH";
        case 10:
          return "NOTZONE";
        case 11:
          return "RCODE_11";
        case 12:
          return "RCODE_12";
        case 13:
          return "RCODE_13";
        case 14:
          return "RCODE_14";
        case 15:
          return "RCODE_15";
      }
      return "RCODE_" + rcode;
    };
    exports.toRcode = function(code) {
      switch (code.toUpperCase()) {
        case "NOERROR":
          return 0;
        case "FORMERR":
          return 1;
        case "SERVFAIL":
          return 2;
        case "NXDOMAIN":
          return 3;
        case "NOTIMP":
          return 4;
        case "REFUSED":
          return 5;
        case "YXDOMAIN":
          return 6;
        case "YXRRSET":
          return 7;
        case "NXRRSET":
          return 8;
        case "NOTAUTH":
          return 9;
        case "NOTZONE":
          return 10;
        case "RCODE_11":
          return 11;
        case "RCODE_12":
          return 12;
        case "RCODE_13":
          return 13;
        case "RCODE_14":
          return 14;
        case "RCODE_15":
          return 15;
      }
      return 0;
    };
  }
});

// node_modules/dns-packet/opcodes.js
var require_opcodes = __commonJS({
  "node_modules/dns-packet/opcodes.js"(exports) {
    "use strict";
    exports.toString = function(opcode) {
      switch (opcode) {
        case 0:
          return "QUERY";
        case 1:
          return "IQUERY";
        case 2:
          return "STATUS";
        case 3:
          return "OPCODE_3";
        case 4:
          return "NOTIFY";
        case 5:
          return "UPDATE";
        case 6:
          return "OPCODE_6";
        case 7:
          return "OPCODE_7";
        case 8:
          return "OPCODE_8";
        case 9:
          return "OPCODE_9";
        case 10:
          return "OPCODE_10";
        case 11:
          return "OPCODE_11";
        case 12:
          return "OPCODE_12";
        case 13:
          return "OPCODE_13";
        case 14:
          return "OPCODE_14";
        case 15:
          return "OPCODE_15";
      }
      return "OPCODE_" + opcode;
    };
    exports.toOpcode = function(code) {
      switch (code.toUpperCase()) {
        case "QUERY":
          return 0;
        case "IQUERY":
          return 1;
        case "STATUS":
          return 2;
        case "OPCODE_3":
          return 3;
        case "NOTIFY":
          return 4;
        case "UPDATE":
          return 5;
        case "OPCODE_6":
          return 6;
        case "OPCODE_7":
          return 7;
        case "OPCODE_8":
          return 8;
        case "OPCODE_9":
          return 9;
        case "OPCODE_10":
          return 10;
        case "OPCODE_11":
          return 11;
        case "OPCODE_12":
          return 12;
        case "OPCODE_13":
          return 13;
        case "OPCODE_14":
          return 14;
        case "OPCODE_15":
          return 15;
      }
      return 0;
    };
  }
});

// node_modules/dns-packet/classes.js
var require_classes = __commonJS({
  "node_modules/dns-packet/classes.js"(exports) {
    "use strict";
    exports.toString = function(klass) {
      switch (klass) {
        case 1:
          return "IN";
        case 2:
          return "CS";
        case 3:
          return "CH";
        case 4:
          return "HS";
        case 255:
          return "ANY";
      }
      return "UNKNOWN_" + klass;
    };
    exports.toClass = function(name) {
      switch (name.toUpperCase()) {
        case "IN":
          return 1;
        case "CS":
          return 2;
        case "CH":
          return 3;
        case "HS":
          return 4;
        case "ANY":
          return 255;
      }
      return 0;
    };
  }
});

// node_modules/dns-packet/optioncodes.js
var require_optioncodes = __commonJS({
  "node_modules/dns-packet/optioncodes.js"(exports) {
    "use strict";
    exports.toString = function(type) {
      switch (type) {
        // list at
        // https://www.iana.org/assignments/dns-parameters/dns-parameters.xhtml#dns-parameters-11
        case 1:
          return "LLQ";
        case 2:
          return "UL";
        case 3:
          return "NSID";
        case 5:
          return "DAU";
        case 6:
          return "DHU";
        case 7:
          return "N3U";
        case 8:
          return "CLIENT_SUBNET";
        case 9:
          return "EXPIRE";
        case 10:
          return "COOKIE";
        case 11:
          return "TCP_KEEPALIVE";
        case 12:
          return "PADDING";
        case 13:
          return "CHAIN";
        case 14:
          return "KEY_TAG";
        case 26946:
          return "DEVICEID";
      }
      if (type < 0) {
        return null;
      }
      return `OPTION_${type}`;
    };
    exports.toCode = function(name) {
      if (typeof name === "number") {
        return name;
      }
      if (!name) {
        return -1;
      }
      switch (name.toUpperCase()) {
        case "OPTION_0":
          return 0;
        case "LLQ":
          return 1;
        case "UL":
          return 2;
        case "NSID":
          return 3;
        case "OPTION_4":
          return 4;
        case "DAU":
          return 5;
        case "DHU":
          return 6;
        case "N3U":
          return 7;
        case "CLIENT_SUBNET":
          return 8;
        case "EXPIRE":
          return 9;
        case "COOKIE":
          return 10;
        case "TCP_KEEPALIVE":
          return 11;
        case "PADDING":
          return 12;
        case "CHAIN":
          return 13;
        case "KEY_TAG":
          return 14;
        case "DEVICEID":
          return 26946;
        case "OPTION_65535":
          return 65535;
      }
      const m = name.match(/_(\d+)$/);
      if (m) {
        return parseInt(m[1], 10);
      }
      return -1;
    };
  }
});

// node_modules/@leichtgewicht/ip-codec/index.cjs
var require_ip_codec = __commonJS({
  "node_modules/@leichtgewicht/ip-codec/index.cjs"(exports, module) {
    var ipCodec = (function(exports2) {
      "use strict";
      Object.defineProperty(exports2, "__esModule", {
        value: true
      });
      exports2.decode = decode2;
      exports2.encode = encode2;
      exports2.familyOf = familyOf;
      exports2.name = void 0;
      exports2.sizeOf = sizeOf;
      exports2.v6 = exports2.v4 = void 0;
      const v4Regex = /^(\d{1,3}\.){3,3}\d{1,3}$/;
      const v4Size = 4;
      const v6Regex = /^(::)?(((\d{1,3}\.){3}(\d{1,3}){1})?([0-9a-f]){0,4}:{0,2}){1,8}(::)?$/i;
      const v6Size = 16;
      const v4 = {
        name: "v4",
        size: v4Size,
        isFormat: (ip) => v4Regex.test(ip),
        encode(ip, buff, offset) {
          offset = ~~offset;
          buff = buff || new Uint8Array(offset + v4Size);
          const max = ip.length;
          let n = 0;
          for (let i = 0; i < max; ) {
            const c = ip.charCodeAt(i++);
            if (c === 46) {
              buff[offset++] = n;
              n = 0;
            } else {
              n = n * 10 + (c - 48);
            }
          }
          buff[offset] = n;
          return buff;
        },
        decode(buff, offset) {
          offset = ~~offset;
          return `${buff[offset++]}.${buff[offset++]}.${buff[offset++]}.${buff[offset]}`;
        }
      };
      exports2.v4 = v4;
      const v6 = {
        name: "v6",
        size: v6Size,
        isFormat: (ip) => ip.length > 0 && v6Regex.test(ip),
        encode(ip, buff, offset) {
          offset = ~~offset;
          let end = offset + v6Size;
          let fill = -1;
          let hexN = 0;
          let decN = 0;
          let prevColon = true;
          let useDec = false;
          buff = buff || new Uint8Array(offset + v6Size);
          for (let i = 0; i < ip.length; i++) {
            let c = ip.charCodeAt(i);
            if (c === 58) {
              if (prevColon) {
                if (fill !== -1) {
                  if (offset < end) buff[offset] = 0;
                  if (offset < end - 1) buff[offset + 1] = 0;
                  offset += 2;
                } else if (offset < end) {
                  fill = offset;
                }
              } else {
                if (useDec === true) {
                  if (offset < end) buff[offset] = decN;
                  offset++;
                } else {
                  if (offset < end) buff[offset] = hexN >> 8;
                  if (offset < end - 1) buff[offset + 1] = hexN & 255;
                  offset += 2;
                }
                hexN = 0;
                decN = 0;
              }
              prevColon = true;
              useDec = false;
            } else if (c === 46) {
              if (offset < end) buff[offset] = decN;
              offset++;
              decN = 0;
              hexN = 0;
              prevColon = false;
              useDec = true;
            } else {
              prevColon = false;
              if (c >= 97) {
                c -= 87;
              } else if (c >= 65) {
                c -= 55;
              } else {
                c -= 48;
                decN = decN * 10 + c;
              }
              hexN = (hexN << 4) + c;
            }
          }
          if (prevColon === false) {
            if (useDec === true) {
              if (offset < end) buff[offset] = decN;
              offset++;
            } else {
              if (offset < end) buff[offset] = hexN >> 8;
              if (offset < end - 1) buff[offset + 1] = hexN & 255;
              offset += 2;
            }
          } else if (fill === 0) {
            if (offset < end) buff[offset] = 0;
            if (offset < end - 1) buff[offset + 1] = 0;
            offset += 2;
          } else if (fill !== -1) {
            offset += 2;
            for (let i = Math.min(offset - 1, end - 1); i >= fill + 2; i--) {
              buff[i] = buff[i - 2];
            }
            buff[fill] = 0;
            buff[fill + 1] = 0;
            fill = offset;
          }
          if (fill !== offset && fill !== -1) {
            if (offset > end - 2) {
              offset = end - 2;
            }
            while (end > fill) {
              buff[--end] = offset < end && offset > fill ? buff[--offset] : 0;
            }
          } else {
            while (offset < end) {
              buff[offset++] = 0;
            }
          }
          return buff;
        },
        decode(buff, offset) {
          offset = ~~offset;
          let result = "";
          for (let i = 0; i < v6Size; i += 2) {
            if (i !== 0) {
              result += ":";
            }
            result += (buff[offset + i] << 8 | buff[offset + i + 1]).toString(16);
          }
          return result.replace(/(^|:)0(:0)*:0(:|$)/, "$1::$3").replace(/:{3,4}/, "::");
        }
      };
      exports2.v6 = v6;
      const name = "ip";
      exports2.name = name;
      function sizeOf(ip) {
        if (v4.isFormat(ip)) return v4.size;
        if (v6.isFormat(ip)) return v6.size;
        throw Error(`Invalid ip address: ${ip}`);
      }
      function familyOf(string) {
        return sizeOf(string) === v4.size ? 1 : 2;
      }
      function encode2(ip, buff, offset) {
        offset = ~~offset;
        const size = sizeOf(ip);
        if (typeof buff === "function") {
          buff = buff(offset + size);
        }
        if (size === v4.size) {
          return v4.encode(ip, buff, offset);
        }
        return v6.encode(ip, buff, offset);
      }
      function decode2(buff, offset, length) {
        offset = ~~offset;
        length = length || buff.length - offset;
        if (length === v4.size) {
          return v4.decode(buff, offset, length);
        }
        if (length === v6.size) {
          return v6.decode(buff, offset, length);
        }
        throw Error(`Invalid buffer size needs to be ${v4.size} for v4 or ${v6.size} for v6.`);
      }
      return "default" in exports2 ? exports2.default : exports2;
    })({});
    if (typeof define === "function" && define.amd) define([], function() {
      return ipCodec;
    });
    else if (typeof module === "object" && typeof exports === "object") module.exports = ipCodec;
  }
});

// node_modules/dns-packet/index.js
var require_dns_packet = __commonJS({
  "node_modules/dns-packet/index.js"(exports) {
    "use strict";
    var Buffer2 = __require("buffer").Buffer;
    var types = require_types();
    var rcodes = require_rcodes();
    var opcodes = require_opcodes();
    var classes = require_classes();
    var optioncodes = require_optioncodes();
    var ip = require_ip_codec();
    var QUERY_FLAG = 0;
    var RESPONSE_FLAG = 1 << 15;
    var FLUSH_MASK = 1 << 15;
    var NOT_FLUSH_MASK = ~FLUSH_MASK;
    var QU_MASK = 1 << 15;
    var NOT_QU_MASK = ~QU_MASK;
    var name = exports.name = {};
    name.encode = function(str, buf, offset, { mail = false } = {}) {
      if (!buf) buf = Buffer2.alloc(name.encodingLength(str));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const n = str.replace(/^\.|\.$/gm, "");
      if (n.length) {
        let list = [];
        if (mail) {
          let localPart = "";
          n.split(".").forEach((label) => {
            if (label.endsWith("\\")) {
              localPart += (localPart.length ? "." : "") + label.slice(0, -1);
            } else {
              if (list.length === 0 && localPart.length) {
                list.push(localPart + "." + label);
              } else {
                list.push(label);
              }
            }
          });
        } else {
          list = n.split(".");
        }
        for (let i = 0; i < list.length; i++) {
          const len = buf.write(list[i], offset + 1);
          buf[offset] = len;
          offset += len + 1;
        }
      }
      buf[offset++] = 0;
      name.encode.bytes = offset - oldOffset;
      return buf;
    };
    name.encode.bytes = 0;
    name.decode = function(buf, offset, { mail = false } = {}) {
      if (!offset) offset = 0;
      const list = [];
      let oldOffset = offset;
      let totalLength = 0;
      let consumedBytes = 0;
      let jumped = false;
      while (true) {
        if (offset >= buf.length) {
          throw new Error("Cannot decode name (buffer overflow)");
        }
        const len = buf[offset++];
        consumedBytes += jumped ? 0 : 1;
        if (len === 0) {
          break;
        } else if ((len & 192) === 0) {
          if (offset + len > buf.length) {
            throw new Error("Cannot decode name (buffer overflow)");
          }
          totalLength += len + 1;
          if (totalLength > 254) {
            throw new Error("Cannot decode name (name too long)");
          }
          let label = buf.toString("utf-8", offset, offset + len);
          if (mail) {
            label = label.replace(/\./g, "\\.");
          }
          list.push(label);
          offset += len;
          consumedBytes += jumped ? 0 : len;
        } else if ((len & 192) === 192) {
          if (offset + 1 > buf.length) {
            throw new Error("Cannot decode name (buffer overflow)");
          }
          const jumpOffset = buf.readUInt16BE(offset - 1) - 49152;
          if (jumpOffset >= oldOffset) {
            throw new Error("Cannot decode name (bad pointer)");
          }
          offset = jumpOffset;
          oldOffset = jumpOffset;
          consumedBytes += jumped ? 0 : 1;
          jumped = true;
        } else {
          throw new Error("Cannot decode name (bad label)");
        }
      }
      name.decode.bytes = consumedBytes;
      return list.length === 0 ? "." : list.join(".");
    };
    name.decode.bytes = 0;
    name.encodingLength = function(n) {
      if (n === "." || n === "..") return 1;
      return Buffer2.byteLength(n.replace(/^\.|\.$/gm, "")) + 2;
    };
    var string = {};
    string.encode = function(s, buf, offset) {
      if (!buf) buf = Buffer2.alloc(string.encodingLength(s));
      if (!offset) offset = 0;
      const len = buf.write(s, offset + 1);
      buf[offset] = len;
      string.encode.bytes = len + 1;
      return buf;
    };
    string.encode.bytes = 0;
    string.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const len = buf[offset];
      const s = buf.toString("utf-8", offset + 1, offset + 1 + len);
      string.decode.bytes = len + 1;
      return s;
    };
    string.decode.bytes = 0;
    string.encodingLength = function(s) {
      return Buffer2.byteLength(s) + 1;
    };
    var header = {};
    header.encode = function(h, buf, offset) {
      if (!buf) buf = header.encodingLength(h);
      if (!offset) offset = 0;
      const flags = (h.flags || 0) & 32767;
      const type = h.type === "response" ? RESPONSE_FLAG : QUERY_FLAG;
      buf.writeUInt16BE(h.id || 0, offset);
      buf.writeUInt16BE(flags | type, offset + 2);
      buf.writeUInt16BE(h.questions.length, offset + 4);
      buf.writeUInt16BE(h.answers.length, offset + 6);
      buf.writeUInt16BE(h.authorities.length, offset + 8);
      buf.writeUInt16BE(h.additionals.length, offset + 10);
      return buf;
    };
    header.encode.bytes = 12;
    header.decode = function(buf, offset) {
      if (!offset) offset = 0;
      if (buf.length < 12) throw new Error("Header must be 12 bytes");
      const flags = buf.readUInt16BE(offset + 2);
      return {
        id: buf.readUInt16BE(offset),
        type: flags & RESPONSE_FLAG ? "response" : "query",
        flags: flags & 32767,
        flag_qr: (flags >> 15 & 1) === 1,
        opcode: opcodes.toString(flags >> 11 & 15),
        flag_aa: (flags >> 10 & 1) === 1,
        flag_tc: (flags >> 9 & 1) === 1,
        flag_rd: (flags >> 8 & 1) === 1,
        flag_ra: (flags >> 7 & 1) === 1,
        flag_z: (flags >> 6 & 1) === 1,
        flag_ad: (flags >> 5 & 1) === 1,
        flag_cd: (flags >> 4 & 1) === 1,
        rcode: rcodes.toString(flags & 15),
        questions: new Array(buf.readUInt16BE(offset + 4)),
        answers: new Array(buf.readUInt16BE(offset + 6)),
        authorities: new Array(buf.readUInt16BE(offset + 8)),
        additionals: new Array(buf.readUInt16BE(offset + 10))
      };
    };
    header.decode.bytes = 12;
    header.encodingLength = function() {
      return 12;
    };
    var runknown = exports.unknown = {};
    runknown.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(runknown.encodingLength(data));
      if (!offset) offset = 0;
      buf.writeUInt16BE(data.length, offset);
      data.copy(buf, offset + 2);
      runknown.encode.bytes = data.length + 2;
      return buf;
    };
    runknown.encode.bytes = 0;
    runknown.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const len = buf.readUInt16BE(offset);
      const data = buf.slice(offset + 2, offset + 2 + len);
      runknown.decode.bytes = len + 2;
      return data;
    };
    runknown.decode.bytes = 0;
    runknown.encodingLength = function(data) {
      return data.length + 2;
    };
    var rns = exports.ns = {};
    rns.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rns.encodingLength(data));
      if (!offset) offset = 0;
      name.encode(data, buf, offset + 2);
      buf.writeUInt16BE(name.encode.bytes, offset);
      rns.encode.bytes = name.encode.bytes + 2;
      return buf;
    };
    rns.encode.bytes = 0;
    rns.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const len = buf.readUInt16BE(offset);
      const dd = name.decode(buf, offset + 2);
      rns.decode.bytes = len + 2;
      return dd;
    };
    rns.decode.bytes = 0;
    rns.encodingLength = function(data) {
      return name.encodingLength(data) + 2;
    };
    var rsoa = exports.soa = {};
    rsoa.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rsoa.encodingLength(data));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      name.encode(data.mname, buf, offset);
      offset += name.encode.bytes;
      name.encode(data.rname, buf, offset, { mail: true });
      offset += name.encode.bytes;
      buf.writeUInt32BE(data.serial || 0, offset);
      offset += 4;
      buf.writeUInt32BE(data.refresh || 0, offset);
      offset += 4;
      buf.writeUInt32BE(data.retry || 0, offset);
      offset += 4;
      buf.writeUInt32BE(data.expire || 0, offset);
      offset += 4;
      buf.writeUInt32BE(data.minimum || 0, offset);
      offset += 4;
      buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
      rsoa.encode.bytes = offset - oldOffset;
      return buf;
    };
    rsoa.encode.bytes = 0;
    rsoa.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const data = {};
      offset += 2;
      data.mname = name.decode(buf, offset);
      offset += name.decode.bytes;
      data.rname = name.decode(buf, offset, { mail: true });
      offset += name.decode.bytes;
      data.serial = buf.readUInt32BE(offset);
      offset += 4;
      data.refresh = buf.readUInt32BE(offset);
      offset += 4;
      data.retry = buf.readUInt32BE(offset);
      offset += 4;
      data.expire = buf.readUInt32BE(offset);
      offset += 4;
      data.minimum = buf.readUInt32BE(offset);
      offset += 4;
      rsoa.decode.bytes = offset - oldOffset;
      return data;
    };
    rsoa.decode.bytes = 0;
    rsoa.encodingLength = function(data) {
      return 22 + name.encodingLength(data.mname) + name.encodingLength(data.rname);
    };
    var rtxt = exports.txt = {};
    rtxt.encode = function(data, buf, offset) {
      if (!Array.isArray(data)) data = [data];
      for (let i = 0; i < data.length; i++) {
        if (typeof data[i] === "string") {
          data[i] = Buffer2.from(data[i]);
        }
        if (!Buffer2.isBuffer(data[i])) {
          throw new Error("Must be a Buffer");
        }
      }
      if (!buf) buf = Buffer2.alloc(rtxt.encodingLength(data));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      data.forEach(function(d) {
        buf[offset++] = d.length;
        d.copy(buf, offset, 0, d.length);
        offset += d.length;
      });
      buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
      rtxt.encode.bytes = offset - oldOffset;
      return buf;
    };
    rtxt.encode.bytes = 0;
    rtxt.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      let remaining = buf.readUInt16BE(offset);
      offset += 2;
      let data = [];
      while (remaining > 0) {
        const len = buf[offset++];
        --remaining;
        if (remaining < len) {
          throw new Error("Buffer overflow");
        }
        data.push(buf.slice(offset, offset + len));
        offset += len;
        remaining -= len;
      }
      rtxt.decode.bytes = offset - oldOffset;
      return data;
    };
    rtxt.decode.bytes = 0;
    rtxt.encodingLength = function(data) {
      if (!Array.isArray(data)) data = [data];
      let length = 2;
      data.forEach(function(buf) {
        if (typeof buf === "string") {
          length += Buffer2.byteLength(buf) + 1;
        } else {
          length += buf.length + 1;
        }
      });
      return length;
    };
    var rnull = exports.null = {};
    rnull.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rnull.encodingLength(data));
      if (!offset) offset = 0;
      if (typeof data === "string") data = Buffer2.from(data);
      if (!data) data = Buffer2.alloc(0);
      const oldOffset = offset;
      offset += 2;
      const len = data.length;
      data.copy(buf, offset, 0, len);
      offset += len;
      buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
      rnull.encode.bytes = offset - oldOffset;
      return buf;
    };
    rnull.encode.bytes = 0;
    rnull.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const len = buf.readUInt16BE(offset);
      offset += 2;
      const data = buf.slice(offset, offset + len);
      offset += len;
      rnull.decode.bytes = offset - oldOffset;
      return data;
    };
    rnull.decode.bytes = 0;
    rnull.encodingLength = function(data) {
      if (!data) return 2;
      return (Buffer2.isBuffer(data) ? data.length : Buffer2.byteLength(data)) + 2;
    };
    var rhinfo = exports.hinfo = {};
    rhinfo.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rhinfo.encodingLength(data));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      string.encode(data.cpu, buf, offset);
      offset += string.encode.bytes;
      string.encode(data.os, buf, offset);
      offset += string.encode.bytes;
      buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
      rhinfo.encode.bytes = offset - oldOffset;
      return buf;
    };
    rhinfo.encode.bytes = 0;
    rhinfo.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const data = {};
      offset += 2;
      data.cpu = string.decode(buf, offset);
      offset += string.decode.bytes;
      data.os = string.decode(buf, offset);
      offset += string.decode.bytes;
      rhinfo.decode.bytes = offset - oldOffset;
      return data;
    };
    rhinfo.decode.bytes = 0;
    rhinfo.encodingLength = function(data) {
      return string.encodingLength(data.cpu) + string.encodingLength(data.os) + 2;
    };
    var rptr = exports.ptr = {};
    var rcname = exports.cname = rptr;
    var rdname = exports.dname = rptr;
    rptr.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rptr.encodingLength(data));
      if (!offset) offset = 0;
      name.encode(data, buf, offset + 2);
      buf.writeUInt16BE(name.encode.bytes, offset);
      rptr.encode.bytes = name.encode.bytes + 2;
      return buf;
    };
    rptr.encode.bytes = 0;
    rptr.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const data = name.decode(buf, offset + 2);
      rptr.decode.bytes = name.decode.bytes + 2;
      return data;
    };
    rptr.decode.bytes = 0;
    rptr.encodingLength = function(data) {
      return name.encodingLength(data) + 2;
    };
    var rsrv = exports.srv = {};
    rsrv.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rsrv.encodingLength(data));
      if (!offset) offset = 0;
      buf.writeUInt16BE(data.priority || 0, offset + 2);
      buf.writeUInt16BE(data.weight || 0, offset + 4);
      buf.writeUInt16BE(data.port || 0, offset + 6);
      name.encode(data.target, buf, offset + 8);
      const len = name.encode.bytes + 6;
      buf.writeUInt16BE(len, offset);
      rsrv.encode.bytes = len + 2;
      return buf;
    };
    rsrv.encode.bytes = 0;
    rsrv.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const len = buf.readUInt16BE(offset);
      const data = {};
      data.priority = buf.readUInt16BE(offset + 2);
      data.weight = buf.readUInt16BE(offset + 4);
      data.port = buf.readUInt16BE(offset + 6);
      data.target = name.decode(buf, offset + 8);
      rsrv.decode.bytes = len + 2;
      return data;
    };
    rsrv.decode.bytes = 0;
    rsrv.encodingLength = function(data) {
      return 8 + name.encodingLength(data.target);
    };
    var rcaa = exports.caa = {};
    rcaa.ISSUER_CRITICAL = 1 << 7;
    rcaa.encode = function(data, buf, offset) {
      const len = rcaa.encodingLength(data);
      if (!buf) buf = Buffer2.alloc(rcaa.encodingLength(data));
      if (!offset) offset = 0;
      if (data.issuerCritical) {
        data.flags = rcaa.ISSUER_CRITICAL;
      }
      buf.writeUInt16BE(len - 2, offset);
      offset += 2;
      buf.writeUInt8(data.flags || 0, offset);
      offset += 1;
      string.encode(data.tag, buf, offset);
      offset += string.encode.bytes;
      buf.write(data.value, offset);
      offset += Buffer2.byteLength(data.value);
      rcaa.encode.bytes = len;
      return buf;
    };
    rcaa.encode.bytes = 0;
    rcaa.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const len = buf.readUInt16BE(offset);
      offset += 2;
      const oldOffset = offset;
      const data = {};
      data.flags = buf.readUInt8(offset);
      offset += 1;
      data.tag = string.decode(buf, offset);
      offset += string.decode.bytes;
      data.value = buf.toString("utf-8", offset, oldOffset + len);
      data.issuerCritical = !!(data.flags & rcaa.ISSUER_CRITICAL);
      rcaa.decode.bytes = len + 2;
      return data;
    };
    rcaa.decode.bytes = 0;
    rcaa.encodingLength = function(data) {
      return string.encodingLength(data.tag) + string.encodingLength(data.value) + 2;
    };
    var rmx = exports.mx = {};
    rmx.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rmx.encodingLength(data));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      buf.writeUInt16BE(data.preference || 0, offset);
      offset += 2;
      name.encode(data.exchange, buf, offset);
      offset += name.encode.bytes;
      buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
      rmx.encode.bytes = offset - oldOffset;
      return buf;
    };
    rmx.encode.bytes = 0;
    rmx.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const data = {};
      offset += 2;
      data.preference = buf.readUInt16BE(offset);
      offset += 2;
      data.exchange = name.decode(buf, offset);
      offset += name.decode.bytes;
      rmx.decode.bytes = offset - oldOffset;
      return data;
    };
    rmx.encodingLength = function(data) {
      return 4 + name.encodingLength(data.exchange);
    };
    var ra = exports.a = {};
    ra.encode = function(host, buf, offset) {
      if (!buf) buf = Buffer2.alloc(ra.encodingLength(host));
      if (!offset) offset = 0;
      buf.writeUInt16BE(4, offset);
      offset += 2;
      ip.v4.encode(host, buf, offset);
      ra.encode.bytes = 6;
      return buf;
    };
    ra.encode.bytes = 0;
    ra.decode = function(buf, offset) {
      if (!offset) offset = 0;
      offset += 2;
      const host = ip.v4.decode(buf, offset);
      ra.decode.bytes = 6;
      return host;
    };
    ra.decode.bytes = 0;
    ra.encodingLength = function() {
      return 6;
    };
    var raaaa = exports.aaaa = {};
    raaaa.encode = function(host, buf, offset) {
      if (!buf) buf = Buffer2.alloc(raaaa.encodingLength(host));
      if (!offset) offset = 0;
      buf.writeUInt16BE(16, offset);
      offset += 2;
      ip.v6.encode(host, buf, offset);
      raaaa.encode.bytes = 18;
      return buf;
    };
    raaaa.encode.bytes = 0;
    raaaa.decode = function(buf, offset) {
      if (!offset) offset = 0;
      offset += 2;
      const host = ip.v6.decode(buf, offset);
      raaaa.decode.bytes = 18;
      return host;
    };
    raaaa.decode.bytes = 0;
    raaaa.encodingLength = function() {
      return 18;
    };
    var roption = exports.option = {};
    roption.encode = function(option, buf, offset) {
      if (!buf) buf = Buffer2.alloc(roption.encodingLength(option));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const code = optioncodes.toCode(option.code);
      buf.writeUInt16BE(code, offset);
      offset += 2;
      if (option.data) {
        buf.writeUInt16BE(option.data.length, offset);
        offset += 2;
        option.data.copy(buf, offset);
        offset += option.data.length;
      } else {
        switch (code) {
          // case 3: NSID.  No encode makes sense.
          // case 5,6,7: Not implementable
          case 8:
            const spl = option.sourcePrefixLength || 0;
            const fam = option.family || ip.familyOf(option.ip);
            const ipBuf = ip.encode(option.ip, Buffer2.alloc);
            const ipLen = Math.ceil(spl / 8);
            buf.writeUInt16BE(ipLen + 4, offset);
            offset += 2;
            buf.writeUInt16BE(fam, offset);
            offset += 2;
            buf.writeUInt8(spl, offset++);
            buf.writeUInt8(option.scopePrefixLength || 0, offset++);
            ipBuf.copy(buf, offset, 0, ipLen);
            offset += ipLen;
            break;
          // case 9: EXPIRE (experimental)
          // case 10: COOKIE.  No encode makes sense.
          case 11:
            if (option.timeout) {
              buf.writeUInt16BE(2, offset);
              offset += 2;
              buf.writeUInt16BE(option.timeout, offset);
              offset += 2;
            } else {
              buf.writeUInt16BE(0, offset);
              offset += 2;
            }
            break;
          case 12:
            const len = option.length || 0;
            buf.writeUInt16BE(len, offset);
            offset += 2;
            buf.fill(0, offset, offset + len);
            offset += len;
            break;
          // case 13:  CHAIN.  Experimental.
          case 14:
            const tagsLen = option.tags.length * 2;
            buf.writeUInt16BE(tagsLen, offset);
            offset += 2;
            for (const tag of option.tags) {
              buf.writeUInt16BE(tag, offset);
              offset += 2;
            }
            break;
          default:
            throw new Error(`Unknown roption code: ${option.code}`);
        }
      }
      roption.encode.bytes = offset - oldOffset;
      return buf;
    };
    roption.encode.bytes = 0;
    roption.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const option = {};
      option.code = buf.readUInt16BE(offset);
      option.type = optioncodes.toString(option.code);
      offset += 2;
      const len = buf.readUInt16BE(offset);
      offset += 2;
      option.data = buf.slice(offset, offset + len);
      switch (option.code) {
        // case 3: NSID.  No decode makes sense.
        case 8:
          option.family = buf.readUInt16BE(offset);
          offset += 2;
          option.sourcePrefixLength = buf.readUInt8(offset++);
          option.scopePrefixLength = buf.readUInt8(offset++);
          const padded = Buffer2.alloc(option.family === 1 ? 4 : 16);
          buf.copy(padded, 0, offset, offset + len - 4);
          option.ip = ip.decode(padded);
          break;
        // case 12: Padding.  No decode makes sense.
        case 11:
          if (len > 0) {
            option.timeout = buf.readUInt16BE(offset);
            offset += 2;
          }
          break;
        case 14:
          option.tags = [];
          for (let i = 0; i < len; i += 2) {
            option.tags.push(buf.readUInt16BE(offset));
            offset += 2;
          }
      }
      roption.decode.bytes = len + 4;
      return option;
    };
    roption.decode.bytes = 0;
    roption.encodingLength = function(option) {
      if (option.data) {
        return option.data.length + 4;
      }
      const code = optioncodes.toCode(option.code);
      switch (code) {
        case 8:
          const spl = option.sourcePrefixLength || 0;
          return Math.ceil(spl / 8) + 8;
        case 11:
          return typeof option.timeout === "number" ? 6 : 4;
        case 12:
          return option.length + 4;
        case 14:
          return 4 + option.tags.length * 2;
      }
      throw new Error(`Unknown roption code: ${option.code}`);
    };
    var ropt = exports.opt = {};
    ropt.encode = function(options, buf, offset) {
      if (!buf) buf = Buffer2.alloc(ropt.encodingLength(options));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const rdlen = encodingLengthList(options, roption);
      buf.writeUInt16BE(rdlen, offset);
      offset = encodeList(options, roption, buf, offset + 2);
      ropt.encode.bytes = offset - oldOffset;
      return buf;
    };
    ropt.encode.bytes = 0;
    ropt.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const options = [];
      let rdlen = buf.readUInt16BE(offset);
      offset += 2;
      let o = 0;
      while (rdlen > 0) {
        options[o++] = roption.decode(buf, offset);
        offset += roption.decode.bytes;
        rdlen -= roption.decode.bytes;
      }
      ropt.decode.bytes = offset - oldOffset;
      return options;
    };
    ropt.decode.bytes = 0;
    ropt.encodingLength = function(options) {
      return 2 + encodingLengthList(options || [], roption);
    };
    var rdnskey = exports.dnskey = {};
    rdnskey.PROTOCOL_DNSSEC = 3;
    rdnskey.ZONE_KEY = 128;
    rdnskey.SECURE_ENTRYPOINT = 32768;
    rdnskey.encode = function(key, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rdnskey.encodingLength(key));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const keydata = key.key;
      if (!Buffer2.isBuffer(keydata)) {
        throw new Error("Key must be a Buffer");
      }
      offset += 2;
      buf.writeUInt16BE(key.flags, offset);
      offset += 2;
      buf.writeUInt8(rdnskey.PROTOCOL_DNSSEC, offset);
      offset += 1;
      buf.writeUInt8(key.algorithm, offset);
      offset += 1;
      keydata.copy(buf, offset, 0, keydata.length);
      offset += keydata.length;
      rdnskey.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rdnskey.encode.bytes - 2, oldOffset);
      return buf;
    };
    rdnskey.encode.bytes = 0;
    rdnskey.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      var key = {};
      var length = buf.readUInt16BE(offset);
      offset += 2;
      key.flags = buf.readUInt16BE(offset);
      offset += 2;
      if (buf.readUInt8(offset) !== rdnskey.PROTOCOL_DNSSEC) {
        throw new Error("Protocol must be 3");
      }
      offset += 1;
      key.algorithm = buf.readUInt8(offset);
      offset += 1;
      key.key = buf.slice(offset, oldOffset + length + 2);
      offset += key.key.length;
      rdnskey.decode.bytes = offset - oldOffset;
      return key;
    };
    rdnskey.decode.bytes = 0;
    rdnskey.encodingLength = function(key) {
      return 6 + Buffer2.byteLength(key.key);
    };
    var rrrsig = exports.rrsig = {};
    rrrsig.encode = function(sig, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rrrsig.encodingLength(sig));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const signature = sig.signature;
      if (!Buffer2.isBuffer(signature)) {
        throw new Error("Signature must be a Buffer");
      }
      offset += 2;
      buf.writeUInt16BE(types.toType(sig.typeCovered), offset);
      offset += 2;
      buf.writeUInt8(sig.algorithm, offset);
      offset += 1;
      buf.writeUInt8(sig.labels, offset);
      offset += 1;
      buf.writeUInt32BE(sig.originalTTL, offset);
      offset += 4;
      buf.writeUInt32BE(sig.expiration, offset);
      offset += 4;
      buf.writeUInt32BE(sig.inception, offset);
      offset += 4;
      buf.writeUInt16BE(sig.keyTag, offset);
      offset += 2;
      name.encode(sig.signersName, buf, offset);
      offset += name.encode.bytes;
      signature.copy(buf, offset, 0, signature.length);
      offset += signature.length;
      rrrsig.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rrrsig.encode.bytes - 2, oldOffset);
      return buf;
    };
    rrrsig.encode.bytes = 0;
    rrrsig.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      var sig = {};
      var length = buf.readUInt16BE(offset);
      offset += 2;
      sig.typeCovered = types.toString(buf.readUInt16BE(offset));
      offset += 2;
      sig.algorithm = buf.readUInt8(offset);
      offset += 1;
      sig.labels = buf.readUInt8(offset);
      offset += 1;
      sig.originalTTL = buf.readUInt32BE(offset);
      offset += 4;
      sig.expiration = buf.readUInt32BE(offset);
      offset += 4;
      sig.inception = buf.readUInt32BE(offset);
      offset += 4;
      sig.keyTag = buf.readUInt16BE(offset);
      offset += 2;
      sig.signersName = name.decode(buf, offset);
      offset += name.decode.bytes;
      sig.signature = buf.slice(offset, oldOffset + length + 2);
      offset += sig.signature.length;
      rrrsig.decode.bytes = offset - oldOffset;
      return sig;
    };
    rrrsig.decode.bytes = 0;
    rrrsig.encodingLength = function(sig) {
      return 20 + name.encodingLength(sig.signersName) + Buffer2.byteLength(sig.signature);
    };
    var rrp = exports.rp = {};
    rrp.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rrp.encodingLength(data));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      name.encode(data.mbox || ".", buf, offset, { mail: true });
      offset += name.encode.bytes;
      name.encode(data.txt || ".", buf, offset);
      offset += name.encode.bytes;
      rrp.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rrp.encode.bytes - 2, oldOffset);
      return buf;
    };
    rrp.encode.bytes = 0;
    rrp.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const data = {};
      offset += 2;
      data.mbox = name.decode(buf, offset, { mail: true }) || ".";
      offset += name.decode.bytes;
      data.txt = name.decode(buf, offset) || ".";
      offset += name.decode.bytes;
      rrp.decode.bytes = offset - oldOffset;
      return data;
    };
    rrp.decode.bytes = 0;
    rrp.encodingLength = function(data) {
      return 2 + name.encodingLength(data.mbox || ".") + name.encodingLength(data.txt || ".");
    };
    var typebitmap = {};
    typebitmap.encode = function(typelist, buf, offset) {
      if (!buf) buf = Buffer2.alloc(typebitmap.encodingLength(typelist));
      if (!offset) offset = 0;
      const oldOffset = offset;
      var typesByWindow = [];
      for (var i = 0; i < typelist.length; i++) {
        var typeid = types.toType(typelist[i]);
        if (typesByWindow[typeid >> 8] === void 0) {
          typesByWindow[typeid >> 8] = [];
        }
        typesByWindow[typeid >> 8][typeid >> 3 & 31] |= 1 << 7 - (typeid & 7);
      }
      for (i = 0; i < typesByWindow.length; i++) {
        if (typesByWindow[i] !== void 0) {
          var windowBuf = Buffer2.from(typesByWindow[i]);
          buf.writeUInt8(i, offset);
          offset += 1;
          buf.writeUInt8(windowBuf.length, offset);
          offset += 1;
          windowBuf.copy(buf, offset);
          offset += windowBuf.length;
        }
      }
      typebitmap.encode.bytes = offset - oldOffset;
      return buf;
    };
    typebitmap.encode.bytes = 0;
    typebitmap.decode = function(buf, offset, length) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      var typelist = [];
      while (offset - oldOffset < length) {
        var window = buf.readUInt8(offset);
        offset += 1;
        var windowLength = buf.readUInt8(offset);
        offset += 1;
        for (var i = 0; i < windowLength; i++) {
          var b = buf.readUInt8(offset + i);
          for (var j = 0; j < 8; j++) {
            if (b & 1 << 7 - j) {
              var typeid = types.toString(window << 8 | i << 3 | j);
              typelist.push(typeid);
            }
          }
        }
        offset += windowLength;
      }
      typebitmap.decode.bytes = offset - oldOffset;
      return typelist;
    };
    typebitmap.decode.bytes = 0;
    typebitmap.encodingLength = function(typelist) {
      var extents = [];
      for (var i = 0; i < typelist.length; i++) {
        var typeid = types.toType(typelist[i]);
        extents[typeid >> 8] = Math.max(extents[typeid >> 8] || 0, typeid & 255);
      }
      var len = 0;
      for (i = 0; i < extents.length; i++) {
        if (extents[i] !== void 0) {
          len += 2 + Math.ceil((extents[i] + 1) / 8);
        }
      }
      return len;
    };
    var rnsec = exports.nsec = {};
    rnsec.encode = function(record, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rnsec.encodingLength(record));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      name.encode(record.nextDomain, buf, offset);
      offset += name.encode.bytes;
      typebitmap.encode(record.rrtypes, buf, offset);
      offset += typebitmap.encode.bytes;
      rnsec.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rnsec.encode.bytes - 2, oldOffset);
      return buf;
    };
    rnsec.encode.bytes = 0;
    rnsec.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      var record = {};
      var length = buf.readUInt16BE(offset);
      offset += 2;
      record.nextDomain = name.decode(buf, offset);
      offset += name.decode.bytes;
      record.rrtypes = typebitmap.decode(buf, offset, length - (offset - oldOffset));
      offset += typebitmap.decode.bytes;
      rnsec.decode.bytes = offset - oldOffset;
      return record;
    };
    rnsec.decode.bytes = 0;
    rnsec.encodingLength = function(record) {
      return 2 + name.encodingLength(record.nextDomain) + typebitmap.encodingLength(record.rrtypes);
    };
    var rnsec3 = exports.nsec3 = {};
    rnsec3.encode = function(record, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rnsec3.encodingLength(record));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const salt = record.salt;
      if (!Buffer2.isBuffer(salt)) {
        throw new Error("salt must be a Buffer");
      }
      const nextDomain = record.nextDomain;
      if (!Buffer2.isBuffer(nextDomain)) {
        throw new Error("nextDomain must be a Buffer");
      }
      offset += 2;
      buf.writeUInt8(record.algorithm, offset);
      offset += 1;
      buf.writeUInt8(record.flags, offset);
      offset += 1;
      buf.writeUInt16BE(record.iterations, offset);
      offset += 2;
      buf.writeUInt8(salt.length, offset);
      offset += 1;
      salt.copy(buf, offset, 0, salt.length);
      offset += salt.length;
      buf.writeUInt8(nextDomain.length, offset);
      offset += 1;
      nextDomain.copy(buf, offset, 0, nextDomain.length);
      offset += nextDomain.length;
      typebitmap.encode(record.rrtypes, buf, offset);
      offset += typebitmap.encode.bytes;
      rnsec3.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rnsec3.encode.bytes - 2, oldOffset);
      return buf;
    };
    rnsec3.encode.bytes = 0;
    rnsec3.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      var record = {};
      var length = buf.readUInt16BE(offset);
      offset += 2;
      record.algorithm = buf.readUInt8(offset);
      offset += 1;
      record.flags = buf.readUInt8(offset);
      offset += 1;
      record.iterations = buf.readUInt16BE(offset);
      offset += 2;
      const saltLength = buf.readUInt8(offset);
      offset += 1;
      record.salt = buf.slice(offset, offset + saltLength);
      offset += saltLength;
      const hashLength = buf.readUInt8(offset);
      offset += 1;
      record.nextDomain = buf.slice(offset, offset + hashLength);
      offset += hashLength;
      record.rrtypes = typebitmap.decode(buf, offset, length - (offset - oldOffset));
      offset += typebitmap.decode.bytes;
      rnsec3.decode.bytes = offset - oldOffset;
      return record;
    };
    rnsec3.decode.bytes = 0;
    rnsec3.encodingLength = function(record) {
      return 8 + record.salt.length + record.nextDomain.length + typebitmap.encodingLength(record.rrtypes);
    };
    var rds = exports.ds = {};
    rds.encode = function(digest, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rds.encodingLength(digest));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const digestdata = digest.digest;
      if (!Buffer2.isBuffer(digestdata)) {
        throw new Error("Digest must be a Buffer");
      }
      offset += 2;
      buf.writeUInt16BE(digest.keyTag, offset);
      offset += 2;
      buf.writeUInt8(digest.algorithm, offset);
      offset += 1;
      buf.writeUInt8(digest.digestType, offset);
      offset += 1;
      digestdata.copy(buf, offset, 0, digestdata.length);
      offset += digestdata.length;
      rds.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rds.encode.bytes - 2, oldOffset);
      return buf;
    };
    rds.encode.bytes = 0;
    rds.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      var digest = {};
      var length = buf.readUInt16BE(offset);
      offset += 2;
      digest.keyTag = buf.readUInt16BE(offset);
      offset += 2;
      digest.algorithm = buf.readUInt8(offset);
      offset += 1;
      digest.digestType = buf.readUInt8(offset);
      offset += 1;
      digest.digest = buf.slice(offset, oldOffset + length + 2);
      offset += digest.digest.length;
      rds.decode.bytes = offset - oldOffset;
      return digest;
    };
    rds.decode.bytes = 0;
    rds.encodingLength = function(digest) {
      return 6 + Buffer2.byteLength(digest.digest);
    };
    var rsshfp = exports.sshfp = {};
    rsshfp.getFingerprintLengthForHashType = function getFingerprintLengthForHashType(hashType) {
      switch (hashType) {
        case 1:
          return 20;
        case 2:
          return 32;
      }
    };
    rsshfp.encode = function encode2(record, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rsshfp.encodingLength(record));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      buf[offset] = record.algorithm;
      offset += 1;
      buf[offset] = record.hash;
      offset += 1;
      const fingerprintBuf = Buffer2.from(record.fingerprint.toUpperCase(), "hex");
      if (fingerprintBuf.length !== rsshfp.getFingerprintLengthForHashType(record.hash)) {
        throw new Error("Invalid fingerprint length");
      }
      fingerprintBuf.copy(buf, offset);
      offset += fingerprintBuf.byteLength;
      rsshfp.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rsshfp.encode.bytes - 2, oldOffset);
      return buf;
    };
    rsshfp.encode.bytes = 0;
    rsshfp.decode = function decode2(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const record = {};
      offset += 2;
      record.algorithm = buf[offset];
      offset += 1;
      record.hash = buf[offset];
      offset += 1;
      const fingerprintLength = rsshfp.getFingerprintLengthForHashType(record.hash);
      record.fingerprint = buf.slice(offset, offset + fingerprintLength).toString("hex").toUpperCase();
      offset += fingerprintLength;
      rsshfp.decode.bytes = offset - oldOffset;
      return record;
    };
    rsshfp.decode.bytes = 0;
    rsshfp.encodingLength = function(record) {
      return 4 + Buffer2.from(record.fingerprint, "hex").byteLength;
    };
    var rnaptr = exports.naptr = {};
    rnaptr.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rnaptr.encodingLength(data));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      buf.writeUInt16BE(data.order || 0, offset);
      offset += 2;
      buf.writeUInt16BE(data.preference || 0, offset);
      offset += 2;
      string.encode(data.flags, buf, offset);
      offset += string.encode.bytes;
      string.encode(data.services, buf, offset);
      offset += string.encode.bytes;
      string.encode(data.regexp, buf, offset);
      offset += string.encode.bytes;
      name.encode(data.replacement, buf, offset);
      offset += name.encode.bytes;
      rnaptr.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rnaptr.encode.bytes - 2, oldOffset);
      return buf;
    };
    rnaptr.encode.bytes = 0;
    rnaptr.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const data = {};
      offset += 2;
      data.order = buf.readUInt16BE(offset);
      offset += 2;
      data.preference = buf.readUInt16BE(offset);
      offset += 2;
      data.flags = string.decode(buf, offset);
      offset += string.decode.bytes;
      data.services = string.decode(buf, offset);
      offset += string.decode.bytes;
      data.regexp = string.decode(buf, offset);
      offset += string.decode.bytes;
      data.replacement = name.decode(buf, offset);
      offset += name.decode.bytes;
      rnaptr.decode.bytes = offset - oldOffset;
      return data;
    };
    rnaptr.decode.bytes = 0;
    rnaptr.encodingLength = function(data) {
      return string.encodingLength(data.flags) + string.encodingLength(data.services) + string.encodingLength(data.regexp) + name.encodingLength(data.replacement) + 6;
    };
    var rtlsa = exports.tlsa = {};
    rtlsa.encode = function(cert, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rtlsa.encodingLength(cert));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const certdata = cert.certificate;
      if (!Buffer2.isBuffer(certdata)) {
        throw new Error("Certificate must be a Buffer");
      }
      offset += 2;
      buf.writeUInt8(cert.usage, offset);
      offset += 1;
      buf.writeUInt8(cert.selector, offset);
      offset += 1;
      buf.writeUInt8(cert.matchingType, offset);
      offset += 1;
      certdata.copy(buf, offset, 0, certdata.length);
      offset += certdata.length;
      rtlsa.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rtlsa.encode.bytes - 2, oldOffset);
      return buf;
    };
    rtlsa.encode.bytes = 0;
    rtlsa.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const cert = {};
      const length = buf.readUInt16BE(offset);
      offset += 2;
      cert.usage = buf.readUInt8(offset);
      offset += 1;
      cert.selector = buf.readUInt8(offset);
      offset += 1;
      cert.matchingType = buf.readUInt8(offset);
      offset += 1;
      cert.certificate = buf.slice(offset, oldOffset + length + 2);
      offset += cert.certificate.length;
      rtlsa.decode.bytes = offset - oldOffset;
      return cert;
    };
    rtlsa.decode.bytes = 0;
    rtlsa.encodingLength = function(cert) {
      return 5 + Buffer2.byteLength(cert.certificate);
    };
    var renc = exports.record = function(type) {
      switch (type.toUpperCase()) {
        case "A":
          return ra;
        case "PTR":
          return rptr;
        case "CNAME":
          return rcname;
        case "DNAME":
          return rdname;
        case "TXT":
          return rtxt;
        case "NULL":
          return rnull;
        case "AAAA":
          return raaaa;
        case "SRV":
          return rsrv;
        case "HINFO":
          return rhinfo;
        case "CAA":
          return rcaa;
        case "NS":
          return rns;
        case "SOA":
          return rsoa;
        case "MX":
          return rmx;
        case "OPT":
          return ropt;
        case "DNSKEY":
          return rdnskey;
        case "RRSIG":
          return rrrsig;
        case "RP":
          return rrp;
        case "NSEC":
          return rnsec;
        case "NSEC3":
          return rnsec3;
        case "SSHFP":
          return rsshfp;
        case "DS":
          return rds;
        case "NAPTR":
          return rnaptr;
        case "TLSA":
          return rtlsa;
      }
      return runknown;
    };
    var answer = exports.answer = {};
    answer.encode = function(a, buf, offset) {
      if (!buf) buf = Buffer2.alloc(answer.encodingLength(a));
      if (!offset) offset = 0;
      const oldOffset = offset;
      name.encode(a.name, buf, offset);
      offset += name.encode.bytes;
      buf.writeUInt16BE(types.toType(a.type), offset);
      if (a.type.toUpperCase() === "OPT") {
        if (a.name !== ".") {
          throw new Error("OPT name must be root.");
        }
        buf.writeUInt16BE(a.udpPayloadSize || 4096, offset + 2);
        buf.writeUInt8(a.extendedRcode || 0, offset + 4);
        buf.writeUInt8(a.ednsVersion || 0, offset + 5);
        buf.writeUInt16BE(a.flags || 0, offset + 6);
        offset += 8;
        ropt.encode(a.options || [], buf, offset);
        offset += ropt.encode.bytes;
      } else {
        let klass = classes.toClass(a.class === void 0 ? "IN" : a.class);
        if (a.flush) klass |= FLUSH_MASK;
        buf.writeUInt16BE(klass, offset + 2);
        buf.writeUInt32BE(a.ttl || 0, offset + 4);
        offset += 8;
        const enc = renc(a.type);
        enc.encode(a.data, buf, offset);
        offset += enc.encode.bytes;
      }
      answer.encode.bytes = offset - oldOffset;
      return buf;
    };
    answer.encode.bytes = 0;
    answer.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const a = {};
      const oldOffset = offset;
      a.name = name.decode(buf, offset);
      offset += name.decode.bytes;
      a.type = types.toString(buf.readUInt16BE(offset));
      if (a.type === "OPT") {
        a.udpPayloadSize = buf.readUInt16BE(offset + 2);
        a.extendedRcode = buf.readUInt8(offset + 4);
        a.ednsVersion = buf.readUInt8(offset + 5);
        a.flags = buf.readUInt16BE(offset + 6);
        a.flag_do = (a.flags >> 15 & 1) === 1;
        a.options = ropt.decode(buf, offset + 8);
        offset += 8 + ropt.decode.bytes;
      } else {
        const klass = buf.readUInt16BE(offset + 2);
        a.ttl = buf.readUInt32BE(offset + 4);
        a.class = classes.toString(klass & NOT_FLUSH_MASK);
        a.flush = !!(klass & FLUSH_MASK);
        const enc = renc(a.type);
        a.data = enc.decode(buf, offset + 8);
        offset += 8 + enc.decode.bytes;
      }
      answer.decode.bytes = offset - oldOffset;
      return a;
    };
    answer.decode.bytes = 0;
    answer.encodingLength = function(a) {
      const data = a.data !== null && a.data !== void 0 ? a.data : a.options;
      return name.encodingLength(a.name) + 8 + renc(a.type).encodingLength(data);
    };
    var question = exports.question = {};
    question.encode = function(q, buf, offset) {
      if (!buf) buf = Buffer2.alloc(question.encodingLength(q));
      if (!offset) offset = 0;
      const oldOffset = offset;
      name.encode(q.name, buf, offset);
      offset += name.encode.bytes;
      buf.writeUInt16BE(types.toType(q.type), offset);
      offset += 2;
      buf.writeUInt16BE(classes.toClass(q.class === void 0 ? "IN" : q.class), offset);
      offset += 2;
      question.encode.bytes = offset - oldOffset;
      return q;
    };
    question.encode.bytes = 0;
    question.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const q = {};
      q.name = name.decode(buf, offset);
      offset += name.decode.bytes;
      q.type = types.toString(buf.readUInt16BE(offset));
      offset += 2;
      q.class = classes.toString(buf.readUInt16BE(offset));
      offset += 2;
      const qu = !!(q.class & QU_MASK);
      if (qu) q.class &= NOT_QU_MASK;
      question.decode.bytes = offset - oldOffset;
      return q;
    };
    question.decode.bytes = 0;
    question.encodingLength = function(q) {
      return name.encodingLength(q.name) + 4;
    };
    exports.AUTHORITATIVE_ANSWER = 1 << 10;
    exports.TRUNCATED_RESPONSE = 1 << 9;
    exports.RECURSION_DESIRED = 1 << 8;
    exports.RECURSION_AVAILABLE = 1 << 7;
    exports.AUTHENTIC_DATA = 1 << 5;
    exports.CHECKING_DISABLED = 1 << 4;
    exports.DNSSEC_OK = 1 << 15;
    exports.encode = function(result, buf, offset) {
      const allocing = !buf;
      if (allocing) buf = Buffer2.alloc(exports.encodingLength(result));
      if (!offset) offset = 0;
      const oldOffset = offset;
      if (!result.questions) result.questions = [];
      if (!result.answers) result.answers = [];
      if (!result.authorities) result.authorities = [];
      if (!result.additionals) result.additionals = [];
      header.encode(result, buf, offset);
      offset += header.encode.bytes;
      offset = encodeList(result.questions, question, buf, offset);
      offset = encodeList(result.answers, answer, buf, offset);
      offset = encodeList(result.authorities, answer, buf, offset);
      offset = encodeList(result.additionals, answer, buf, offset);
      exports.encode.bytes = offset - oldOffset;
      if (allocing && exports.encode.bytes !== buf.length) {
        return buf.slice(0, exports.encode.bytes);
      }
      return buf;
    };
    exports.encode.bytes = 0;
    exports.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const result = header.decode(buf, offset);
      offset += header.decode.bytes;
      offset = decodeList(result.questions, question, buf, offset);
      offset = decodeList(result.answers, answer, buf, offset);
      offset = decodeList(result.authorities, answer, buf, offset);
      offset = decodeList(result.additionals, answer, buf, offset);
      exports.decode.bytes = offset - oldOffset;
      return result;
    };
    exports.decode.bytes = 0;
    exports.encodingLength = function(result) {
      return header.encodingLength(result) + encodingLengthList(result.questions || [], question) + encodingLengthList(result.answers || [], answer) + encodingLengthList(result.authorities || [], answer) + encodingLengthList(result.additionals || [], answer);
    };
    exports.streamEncode = function(result) {
      const buf = exports.encode(result);
      const sbuf = Buffer2.alloc(2);
      sbuf.writeUInt16BE(buf.byteLength);
      const combine = Buffer2.concat([sbuf, buf]);
      exports.streamEncode.bytes = combine.byteLength;
      return combine;
    };
    exports.streamEncode.bytes = 0;
    exports.streamDecode = function(sbuf) {
      const len = sbuf.readUInt16BE(0);
      if (sbuf.byteLength < len + 2) {
        return null;
      }
      const result = exports.decode(sbuf.slice(2));
      exports.streamDecode.bytes = exports.decode.bytes;
      return result;
    };
    exports.streamDecode.bytes = 0;
    function encodingLengthList(list, enc) {
      let len = 0;
      for (let i = 0; i < list.length; i++) len += enc.encodingLength(list[i]);
      return len;
    }
    function encodeList(list, enc, buf, offset) {
      for (let i = 0; i < list.length; i++) {
        enc.encode(list[i], buf, offset);
        offset += enc.encode.bytes;
      }
      return offset;
    }
    function decodeList(list, enc, buf, offset) {
      for (let i = 0; i < list.length; i++) {
        list[i] = enc.decode(buf, offset);
        offset += enc.decode.bytes;
      }
      return offset;
    }
  }
});

// src/tunnel/dns.ts
var import_dns_packet = __toESM(require_dns_packet(), 1);
import { randomInt } from "node:crypto";
function lookUp(server, name) {
  const id = randomInt(65536);
  server.write((0, import_dns_packet.streamEncode)({ type: "query", id, flags: import_dns_packet.RECURSION_DESIRED, questions: [{ type: "AAAA", name }] }));
  return new Promise((resolve, reject) => {
    let reply = Buffer.alloc(0);
    server.on("error", reject).on("end", () => server.destroy());
    server.on("close", () => reject(new Error("the connection closed before the reply")));
    server.on("data", (chunk) => {
      reply = Buffer.concat([reply, chunk]);
      if (reply.length >= 2 && reply.length >= 2 + reply.readUInt16BE()) resolve(reply);
    });
  }).then((reply) => {
    const { id: answered, flags = 0, answers = [] } = (0, import_dns_packet.streamDecode)(reply);
    const code = flags & 15;
    if (answered !== id || code !== 0 && code !== 3) throw new Error(`it answered with the error code ${code}`);
    return answers.flatMap((answer) => answer.type === "AAAA" ? answer.data : [])[0];
  }).finally(() => server.destroy());
}

// src/tunnel/tcp/address.ts
function addressBytes(address) {
  const halves = new URL(`http://[${address}]`).hostname.slice(1, -1).split("::");
  const [head = [], tail = []] = halves.map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  return Buffer.from(groups.map((group) => group.padStart(4, "0")).join(""), "hex");
}

// src/tunnel/tcp/stack.ts
import { randomInt as randomInt3 } from "node:crypto";

// src/tunnel/tcp/connection.ts
import { randomInt as randomInt2 } from "node:crypto";
import { Duplex } from "node:stream";

// src/tunnel/tcp/receiver.ts
var RECEIVE_WINDOW = 1 << 20;
var MOST_RUNS = 512;
var Receiver = class {
  /** The first position that has not arrived. */
  next = 0;
  /** The first position that the sender may not use yet. It never moves back. */
  edge = RECEIVE_WINDOW;
  /** Where the stream ends, once a FIN has said so. */
  end = Infinity;
  ready = [];
  early = [];
  latest = 0;
  get hasEnded() {
    return this.next >= this.end;
  }
  get hasGaps() {
    return this.early.length > 0;
  }
  take(position, payload, isLast) {
    const stop = position + payload.length;
    if (isLast && stop >= this.next && stop <= this.edge) this.end = Math.min(this.end, stop);
    const start = Math.max(position, this.next);
    const end = Math.min(stop, this.edge, this.end);
    if (start >= end) return;
    const bytes = end - start === payload.length ? payload : payload.subarray(start - position, end - position);
    if (start === this.next && !this.hasGaps) {
      this.ready.push(bytes);
      this.next = end;
    } else if (start === this.next || this.early.length < MOST_RUNS) this.insert({ start, end, chunks: [bytes] });
  }
  /** Hands over what is in order. */
  drain() {
    const { ready } = this;
    this.ready = [];
    return ready.length > 1 ? Buffer.concat(ready) : ready[0];
  }
  /** Opens the window as far as `unread` bytes leave room, in steps worth telling of. Returns whether it moved. */
  open(unread) {
    const edge = this.next + RECEIVE_WINDOW - unread;
    if (edge - this.edge < RECEIVE_WINDOW / 16) return false;
    this.edge = edge;
    return true;
  }
  /** What came early, with the run that last grew in front, as RFC 2018 asks. */
  sacks() {
    const isLatest = ({ start, end }) => Number(start <= this.latest && this.latest < end);
    const runs = this.early.toSorted((a, b) => isLatest(b) - isLatest(a) || b.start - a.start);
    return runs.slice(0, 4).map(({ start, end }) => [start, end]);
  }
  insert(run) {
    this.latest = run.start;
    const runs = [];
    for (const each of [...this.early, run].sort((a, b) => a.start - b.start)) {
      const last = runs.at(-1);
      if (!last || each.start > last.end) runs.push(each);
      else if (each.end > last.end) {
        const overlap = last.end - each.start;
        last.chunks = last.chunks.concat(overlap > 0 ? [Buffer.concat(each.chunks).subarray(overlap)] : each.chunks);
        last.end = each.end;
      }
    }
    const [first] = runs;
    this.early = first?.start === this.next ? runs.slice(1) : runs;
    if (first?.start !== this.next) return;
    this.ready = this.ready.concat(first.chunks);
    this.next = first.end;
  }
};

// src/tunnel/tcp/segment.ts
var FIN = 1;
var SYN = 2;
var RST = 4;
var PSH = 8;
var ACK = 16;
var HEADERS = 60;
var TCP = 6;
var END = 0;
var NOP = 1;
var MSS = 2;
var WINDOW_SCALE = 3;
var SACK_PERMITTED = 4;
var SACK = 5;
var EMPTY2 = Buffer.alloc(0);
var unwrap = (seq, initial, near) => near + (seq - initial - near | 0);
function checksum(packet, end) {
  const view = new DataView(packet.buffer, packet.byteOffset, end);
  let sum = end - 40 + TCP;
  let at = 8;
  for (; at + 4 <= end; at += 4) sum += view.getUint32(at);
  for (; at < end; at++) sum += view.getUint8(at) << (at % 2 ? 0 : 8);
  return 65535 - (sum % 65535 || 65535);
}
function optionsOf({ mss, windowScale, allowsSack, sacks }) {
  const options = [];
  if (mss !== void 0) options.push(MSS, 4, mss >> 8, mss & 255);
  if (windowScale !== void 0) options.push(NOP, WINDOW_SCALE, 3, windowScale);
  if (allowsSack) options.push(NOP, NOP, SACK_PERMITTED, 2);
  if (sacks?.length) {
    options.push(NOP, NOP, SACK, 2 + 8 * sacks.length);
    for (const edge of sacks.flat()) options.push(edge >>> 24, edge >>> 16 & 255, edge >>> 8 & 255, edge & 255);
  }
  return options;
}
function encode(route, segment) {
  const { payload = EMPTY2 } = segment;
  const options = optionsOf(segment);
  const packet = Buffer.allocUnsafe(HEADERS + options.length + payload.length).fill(0, 0, HEADERS);
  packet[0] = 6 << 4;
  packet.writeUInt16BE(packet.length - 40, 4);
  packet[6] = TCP;
  packet[7] = 64;
  packet.set(route.source, 8);
  packet.set(route.target, 24);
  packet.writeUInt16BE(route.sourcePort, 40);
  packet.writeUInt16BE(route.targetPort, 42);
  packet.writeUInt32BE(segment.seq >>> 0, 44);
  packet.writeUInt32BE(segment.ack >>> 0, 48);
  packet[52] = 5 + options.length / 4 << 4;
  packet[53] = segment.flags;
  packet.writeUInt16BE(segment.window, 54);
  packet.set(options, HEADERS);
  packet.set(payload, HEADERS + options.length);
  packet.writeUInt16BE(checksum(packet, packet.length), 56);
  return packet;
}
function decode(packet) {
  if (packet.length < HEADERS || packet.readUInt8(0) >> 4 !== 6 || packet[6] !== TCP) return void 0;
  const end = 40 + packet.readUInt16BE(4);
  const start = 40 + 4 * (packet.readUInt8(52) >> 4);
  if (start < HEADERS || start > end || end > packet.length || checksum(packet, end) !== 0) return void 0;
  const segment = {
    source: packet.subarray(8, 24),
    target: packet.subarray(24, 40),
    sourcePort: packet.readUInt16BE(40),
    targetPort: packet.readUInt16BE(42),
    seq: packet.readUInt32BE(44),
    ack: packet.readUInt32BE(48),
    flags: packet.readUInt8(53),
    window: packet.readUInt16BE(54),
    payload: packet.subarray(start, end)
  };
  if (start > HEADERS) readOptions(packet.subarray(HEADERS, start), segment);
  return segment;
}
function readOptions(bytes, segment) {
  for (let at = 0; at < bytes.length && bytes[at] !== END; ) {
    const kind = bytes[at];
    const length = kind === NOP ? 1 : bytes[at + 1] ?? 0;
    if (length === 0 || at + length > bytes.length) return;
    if (kind === MSS && length === 4) segment.mss = bytes.readUInt16BE(at + 2);
    if (kind === WINDOW_SCALE && length === 3) segment.windowScale = Math.min(14, bytes.readUInt8(at + 2));
    if (kind === SACK_PERMITTED) segment.allowsSack = true;
    for (let edge = at + 2; kind === SACK && edge + 8 <= at + length; edge += 8) {
      ;
      (segment.sacks ??= []).push([bytes.readUInt32BE(edge), bytes.readUInt32BE(edge + 4)]);
    }
    at += length;
  }
}

// src/tunnel/tcp/sender.ts
var LARGEST_WINDOW = 1 << 20;
var REORDERING = 3;
var Sender = class {
  constructor(mss, edge, roundTrip) {
    this.mss = mss;
    this.edge = edge;
    this.roundTrip = roundTrip;
    this.congestionWindow = 10 * mss;
  }
  mss;
  edge;
  roundTrip;
  /** The first position that is not acknowledged. */
  acknowledged = 0;
  /** The first position that has not been sent. */
  next = 0;
  unsent = Buffer.alloc(0);
  fin = "no";
  flight = [];
  flyingBytes = 0;
  hasLosses = false;
  turns = 0;
  newestArrived = 0;
  congestionWindow;
  threshold = LARGEST_WINDOW;
  /** Losses up to this turn belong to a slowdown that has been made. */
  slowedAt = 0;
  timeouts = 0;
  waitingSince = 0;
  get backlog() {
    return this.unsent.length;
  }
  get isDone() {
    return this.fin === "sent" && this.flight.length === 0;
  }
  write(chunk) {
    this.unsent = Buffer.concat([this.unsent, chunk]);
  }
  end() {
    this.fin = "due";
  }
  acknowledge(position, window, sacks, now) {
    if (position < this.acknowledged || position > this.next) return;
    if (position > this.acknowledged) [this.timeouts, this.waitingSince] = [0, now];
    this.acknowledged = position;
    this.edge = position + window;
    let whole = 0;
    for (const each of this.flight) {
      if (each.end <= position) whole++;
      else if (sacks.length === 0) break;
      else if (!sacks.some(([start, end]) => start <= each.start && each.end <= end)) continue;
      this.markArrived(each, now);
    }
    this.flight.splice(0, whole);
    if (sacks.length === 0) return;
    const margin = this.newestArrived === this.turns ? 1 : REORDERING;
    for (const each of this.flight) {
      if (each.state === "flying" && each.turn + margin <= this.newestArrived) this.markLost(each);
    }
  }
  /** Hands `send` all that both windows allow, losses first. */
  transmit(now, send) {
    if (this.flight.length === 0 && this.edge > this.next) [this.timeouts, this.waitingSince] = [0, now];
    while (this.flyingBytes < this.congestionWindow) {
      const lost = this.hasLosses ? this.flight.find(({ state }) => state === "lost") : void 0;
      this.hasLosses = lost !== void 0;
      const segment = lost ?? this.cut(now);
      if (!segment) return;
      segment.state = "flying";
      segment.turn = ++this.turns;
      this.flyingBytes += segment.end - segment.start;
      send(segment);
    }
  }
  /** Gives up on what has gone unanswered, so that it is sent again. Returns whether the wait was over. */
  expire(now) {
    if (this.flight.length === 0 && this.backlog === 0) return false;
    const wait = Math.min(5 * SECOND, (2 * this.roundTrip + 50) * 2 ** this.timeouts);
    if (now - this.waitingSince < wait) return false;
    this.waitingSince = now;
    const isProbe = this.timeouts++ === 0;
    const suspects = isProbe ? this.flight.filter(({ state }) => state === "flying").slice(-1) : this.flight;
    for (const each of suspects) this.markLost(each, this.timeouts === 2);
    if (isProbe) this.congestionWindow = Math.max(this.congestionWindow, this.flyingBytes + 1);
    else if (suspects.length > 0) this.congestionWindow = this.mss;
    return true;
  }
  cut(now) {
    const wanted = Math.min(this.mss, this.backlog);
    const size = Math.max(0, Math.min(wanted, Math.min(this.edge, this.acknowledged + LARGEST_WINDOW) - this.next));
    if (wanted === 0 ? this.fin !== "due" : size === 0 || size < wanted && this.flight.length > 0) return void 0;
    if (wanted === 0) this.fin = "sent";
    const start = this.next;
    const payload = this.unsent.subarray(0, size);
    this.unsent = this.unsent.subarray(size);
    this.next += size || 1;
    const segment = { start, end: this.next, payload, state: "flying", turn: 0, sentAt: now };
    this.flight.push(segment);
    return segment;
  }
  markArrived(segment, now) {
    if (segment.state === "arrived") return;
    const size = segment.end - segment.start;
    if (segment.state === "flying") this.flyingBytes -= size;
    segment.state = "arrived";
    this.newestArrived = Math.max(this.newestArrived, segment.turn);
    if (segment.sentAt !== void 0) this.roundTrip += (now - segment.sentAt - this.roundTrip) / 8;
    if (segment.turn <= this.slowedAt) return;
    const growth = this.congestionWindow < this.threshold ? size : size * this.mss / this.congestionWindow;
    this.congestionWindow = Math.min(LARGEST_WINDOW, this.congestionWindow + growth);
  }
  markLost(segment, isCongestion = true) {
    if (segment.state === "flying") this.flyingBytes -= segment.end - segment.start;
    segment.state = "lost";
    segment.sentAt = void 0;
    this.hasLosses = true;
    if (!isCongestion || segment.turn <= this.slowedAt) return;
    this.slowedAt = this.turns;
    this.congestionWindow = this.threshold = Math.max(4 * this.mss, 0.7 * this.congestionWindow);
  }
};

// src/tunnel/tcp/connection.ts
var WINDOW_SCALE2 = 5;
var MOST_BACKLOG = 64 << 10;
var ACKNOWLEDGE_EVERY = 32;
var CONNECT_TIMEOUT = 10 * SECOND;
var KEEPALIVE = 30 * SECOND;
var LONGEST_SILENCE = 2 * MINUTE;
var problem = (code, message) => Object.assign(new Error(message), { code });
var Connection = class extends Duplex {
  constructor(wire) {
    super();
    this.wire = wire;
    this.heardAt = wire.now();
  }
  wire;
  /** The sequence numbers of each stream's first byte. */
  ownStart = randomInt2(2 ** 32);
  theirStart = 0;
  receiver = new Receiver();
  /** Absent until connected. */
  sender;
  theirScale;
  allowsSack = false;
  unacknowledged = 0;
  isFlushDue = false;
  hasPushedEnd = false;
  isReset = false;
  resumeWriter;
  finish;
  heardAt;
  probedAt = 0;
  syns = 0;
  /** Both ends have sent everything, and know it. */
  get isComplete() {
    return this.receiver.hasEnded && this.sender?.isDone === true;
  }
  receive(segment) {
    const { sender, receiver } = this;
    const { flags, payload } = segment;
    if (!sender) return this.receiveFirst(segment);
    if (this.isReset) return;
    const position = unwrap(segment.seq, this.theirStart, receiver.next);
    if (flags & RST) {
      this.isReset = !this.isComplete && position >= receiver.next && position <= receiver.edge + 1;
      return this.flushSoon();
    }
    if (!(flags & ACK)) return;
    this.heardAt = this.wire.now();
    if (payload?.length || flags & FIN || position < receiver.next) this.unacknowledged++;
    if (!(flags & SYN)) {
      const own = (seq) => unwrap(seq, this.ownStart, sender.acknowledged);
      const sacks = segment.sacks?.map(([start, end]) => [own(start), own(end)]) ?? [];
      sender.acknowledge(own(segment.ack), segment.window * 2 ** (this.theirScale ?? 0), sacks, this.heardAt);
      if (payload) receiver.take(position, payload, Boolean(flags & FIN));
    }
    if (this.unacknowledged >= (receiver.hasGaps ? 1 : ACKNOWLEDGE_EVERY)) this.sendAck(sender.next);
    this.flushSoon();
  }
  /** To be called at once, and then many times a second. */
  tick() {
    if (this.destroyed || this.isComplete) return;
    const { sender } = this;
    const now = this.wire.now();
    if (now - this.heardAt >= (sender ? LONGEST_SILENCE : CONNECT_TIMEOUT)) {
      this.destroy(problem("ETIMEDOUT", "the other end stopped answering"));
    } else if (this.isReset) this.flush();
    else if (!sender) {
      if (this.syns === 0 || now - this.probedAt >= Math.min(2 * SECOND, 125 * 2 ** this.syns)) this.sendSyn(now);
    } else if (sender.expire(now) || now - Math.max(this.heardAt, this.probedAt) >= KEEPALIVE) {
      this.probedAt = now;
      this.sendAck(sender.acknowledged - 1);
      this.flush();
    }
  }
  _read() {
    this.flushSoon();
  }
  _write(chunk, encoding, callback) {
    if (!this.sender) {
      this.once("connect", () => this._write(chunk, encoding, callback));
      return;
    }
    this.sender.write(chunk);
    this.flushSoon();
    if (this.sender.backlog < MOST_BACKLOG) callback();
    else this.resumeWriter = callback;
  }
  _final(callback) {
    if (!this.sender) {
      this.once("connect", () => this._final(callback));
      return;
    }
    this.sender.end();
    this.finish = callback;
    this.flushSoon();
  }
  _destroy(error, callback) {
    if (this.sender && !this.isComplete && !this.isReset) this.send(RST | ACK, this.sender.next);
    callback(error);
  }
  sendSyn(now) {
    this.syns = this.syns + 1;
    this.probedAt = now;
    const options = { mss: this.wire.mss, windowScale: WINDOW_SCALE2, allowsSack: true };
    this.wire.send({ seq: this.ownStart - 1, ack: 0, flags: SYN, window: 65535, ...options });
  }
  receiveFirst({ flags, seq, ack, window, mss = 1220, windowScale, allowsSack = false }) {
    if (this.destroyed || !(flags & ACK) || ack !== this.ownStart) return;
    if (flags & RST) {
      this.destroy(problem("ECONNREFUSED", "the connection was refused"));
      return;
    }
    if (!(flags & SYN)) return;
    const now = this.wire.now();
    this.sender = new Sender(Math.max(64, Math.min(mss, this.wire.mss)), window, now - this.heardAt);
    this.theirStart = seq + 1;
    this.theirScale = windowScale;
    this.allowsSack = allowsSack;
    this.heardAt = now;
    this.unacknowledged++;
    this.flushSoon();
    this.emit("connect");
  }
  /** All that arrives or is written in one turn of the event loop is handled together. */
  flushSoon() {
    if (this.isFlushDue) return;
    this.isFlushDue = true;
    setImmediate(() => {
      this.isFlushDue = false;
      this.flush();
    });
  }
  flush() {
    const { sender, receiver } = this;
    if (!sender) return;
    this.deliver();
    if (this.isReset) {
      const isRead = this.readableLength === 0 && (!this.hasPushedEnd || this.readableEnded);
      if (isRead) this.destroy(problem("ECONNRESET", "the other end reset the connection"));
      return;
    }
    if (this.destroyed && !this.isComplete) return;
    if (receiver.open(this.readableLength)) this.unacknowledged++;
    sender.transmit(this.wire.now(), ({ start, payload }) => {
      const push = sender.backlog === 0 ? PSH : 0;
      this.send(ACK | (payload.length === 0 ? FIN : push), start, payload);
    });
    if (this.unacknowledged > 0) this.sendAck(sender.next);
    const { resumeWriter, finish } = this;
    if (resumeWriter && sender.backlog < MOST_BACKLOG) {
      this.resumeWriter = void 0;
      resumeWriter();
    }
    if (finish && sender.isDone) {
      this.finish = void 0;
      finish();
    }
  }
  deliver() {
    const bytes = this.receiver.drain();
    if (this.destroyed || this.hasPushedEnd) return;
    if (bytes) this.push(bytes);
    this.hasPushedEnd = this.receiver.hasEnded;
    if (this.hasPushedEnd) this.push(null);
  }
  /** Only a segment without data has room to list what came early. */
  sendAck(position) {
    const early = this.allowsSack && this.receiver.hasGaps ? this.receiver.sacks() : [];
    const sacks = early.map(([start, end]) => [this.theirStart + start, this.theirStart + end]);
    this.send(ACK, position, void 0, sacks);
  }
  send(flags, position, payload, sacks) {
    const { next, edge, hasEnded } = this.receiver;
    const window = Math.min(65535, edge - next >> (this.theirScale === void 0 ? 0 : WINDOW_SCALE2));
    const ack = this.theirStart + next + Number(hasEnded);
    this.unacknowledged = 0;
    this.wire.send({ seq: this.ownStart + position, ack, flags, window, payload, sacks });
  }
};

// src/tunnel/tcp/stack.ts
var FIRST_PORT = 1024;
var PORTS = 65536 - 1024;
var LINGER = 10 * SECOND;
var Stack = class {
  constructor(network) {
    this.network = network;
  }
  network;
  open = /* @__PURE__ */ new Map();
  turn = randomInt3(PORTS);
  connect(target, targetPort) {
    const { address, mtu, now, send } = this.network;
    const route = { source: address, sourcePort: this.freePort(), target, targetPort };
    const connection = new Connection({ mss: mtu - HEADERS, now, send: (segment) => send(encode(route, segment)) });
    const entry = { route, connection, until: Infinity };
    this.open.set(route.sourcePort, entry);
    connection.once("close", () => {
      if (connection.isComplete) entry.until = now() + LINGER;
      else this.open.delete(route.sourcePort);
    });
    connection.tick();
    return connection;
  }
  receive(packet) {
    const segment = decode(packet);
    if (!segment?.target.equals(this.network.address)) return;
    const { source, sourcePort, target, targetPort, flags } = segment;
    const entry = this.open.get(targetPort);
    if (entry?.route.targetPort === sourcePort && entry.route.target.equals(source)) entry.connection.receive(segment);
    else if (flags & ACK && !(flags & RST)) {
      const back = { source: target, sourcePort: targetPort, target: source, targetPort: sourcePort };
      this.network.send(encode(back, { seq: segment.ack, ack: 0, flags: RST, window: 0 }));
    }
  }
  tick() {
    const now = this.network.now();
    for (const [port, { connection, until }] of this.open) {
      if (now >= until) this.open.delete(port);
      else connection.tick();
    }
  }
  close() {
    for (const { connection } of this.open.values()) connection.destroy();
  }
  freePort() {
    if (this.open.size >= PORTS) throw new Error("every port of the tunnel is in use");
    for (; ; ) {
      const port = FIRST_PORT + this.turn++ % PORTS;
      if (!this.open.has(port)) return port;
    }
  }
};

// src/tunnel/wireguard/handshake.ts
import { randomBytes } from "node:crypto";
var INITIATION = 1;
var RESPONSE = 2;
var CONSTRUCTION = hash(Buffer.from("Noise_IKpsk2_25519_ChaChaPoly_BLAKE2s"));
var IDENTIFIER = hash(CONSTRUCTION, Buffer.from("WireGuard v1 zx2c4 Jason@zx2c4.com"));
var NO_PRESHARED_KEY = Buffer.alloc(32);
var NONCE = Buffer.alloc(12);
var Transcript = class _Transcript {
  constructor(chain, digest) {
    this.chain = chain;
    this.digest = digest;
  }
  chain;
  digest;
  isSound = true;
  key = EMPTY;
  copy() {
    return new _Transcript(this.chain, this.digest);
  }
  mixEphemeral(publicKey) {
    ;
    [this.chain] = kdf(this.chain, publicKey);
    this.digest = hash(this.digest, publicKey);
  }
  mixSecret(own, theirs) {
    const secret = dh(own, theirs);
    if (!secret) this.isSound = false;
    [this.chain, this.key] = kdf(this.chain, secret ?? EMPTY);
  }
  mixPresharedKey() {
    const [chain, tau, key] = kdf(this.chain, NO_PRESHARED_KEY);
    this.chain = chain;
    this.digest = hash(this.digest, tau);
    this.key = key;
  }
  encrypt(plain) {
    const sealed = Buffer.concat(seal(this.key, NONCE, plain, this.digest));
    this.digest = hash(this.digest, sealed);
    return sealed;
  }
  decrypt(sealed) {
    const plain = open(this.key, NONCE, sealed, this.digest);
    if (!plain) this.isSound = false;
    this.digest = hash(this.digest, sealed);
    return plain ?? EMPTY;
  }
  keys(isInitiator, ownIndex, theirIndex) {
    const [first, second] = kdf(this.chain, EMPTY);
    const [sending, receiving] = isInitiator ? [first, second] : [second, first];
    return { isInitiator, ownIndex, theirIndex, sending, receiving };
  }
};
var transcriptFor = (responder) => new Transcript(CONSTRUCTION, hash(IDENTIFIER, responder));
var newIndex = () => randomBytes(4).readUInt32LE();
function words(...values) {
  const bytes = Buffer.alloc(4 * values.length);
  values.forEach((value, index) => bytes.writeUInt32LE(value, 4 * index));
  return bytes;
}
function tai64n(ms) {
  const stamp = Buffer.alloc(12);
  stamp.writeBigUInt64BE(2n ** 62n + 10n + BigInt(Math.floor(ms / 1e3)));
  stamp.writeUInt32BE(ms % 1e3 * 1e6, 8);
  return stamp;
}
function initiate({ own, gateway }, nowMs) {
  const index = newIndex();
  const ephemeral = keyPair();
  const sent = transcriptFor(gateway);
  sent.mixEphemeral(ephemeral.publicKey);
  sent.mixSecret(ephemeral, gateway);
  const sealedStatic = sent.encrypt(own.publicKey);
  sent.mixSecret(own, gateway);
  const sealedTime = sent.encrypt(tai64n(nowMs));
  return {
    message: Buffer.concat([words(INITIATION, index), ephemeral.publicKey, sealedStatic, sealedTime]),
    finish(response) {
      if (!sent.isSound || response.readUInt32LE(8) !== index) return void 0;
      const transcript = sent.copy();
      const theirs = response.subarray(12, 44);
      transcript.mixEphemeral(theirs);
      transcript.mixSecret(ephemeral, theirs);
      transcript.mixSecret(own, theirs);
      transcript.mixPresharedKey();
      transcript.decrypt(response.subarray(44, 60));
      return transcript.isSound ? transcript.keys(true, index, response.readUInt32LE(4)) : void 0;
    }
  };
}
function respond({ own, gateway }, initiation, newest) {
  const transcript = transcriptFor(own.publicKey);
  const theirs = initiation.subarray(8, 40);
  transcript.mixEphemeral(theirs);
  transcript.mixSecret(own, theirs);
  if (!transcript.decrypt(initiation.subarray(40, 88)).equals(gateway)) return void 0;
  transcript.mixSecret(own, gateway);
  const timestamp = transcript.decrypt(initiation.subarray(88, 116));
  if (!transcript.isSound || timestamp.compare(newest) <= 0) return void 0;
  const index = newIndex();
  const theirIndex = initiation.readUInt32LE(4);
  const ephemeral = keyPair();
  transcript.mixEphemeral(ephemeral.publicKey);
  transcript.mixSecret(ephemeral, theirs);
  transcript.mixSecret(ephemeral, gateway);
  transcript.mixPresharedKey();
  const message = Buffer.concat([words(RESPONSE, index, theirIndex), ephemeral.publicKey, transcript.encrypt(EMPTY)]);
  return { message, timestamp, keys: transcript.keys(false, index, theirIndex) };
}

// src/tunnel/wireguard/macs.ts
import { timingSafeEqual } from "node:crypto";
var COOKIE_REPLY = 3;
var MAC1 = Buffer.from("mac1----");
var COOKIE = Buffer.from("cookie--");
var COOKIE_LIFE = 2 * MINUTE;
var Macs = class {
  constructor(identity) {
    this.identity = identity;
  }
  identity;
  lastMac1;
  cookie;
  append(message, now) {
    this.lastMac1 = mac(hash(MAC1, this.identity.gateway), message);
    const signed = Buffer.concat([message, this.lastMac1]);
    const mac2 = this.cookie && now < this.cookie.until ? mac(this.cookie.value, signed) : Buffer.alloc(16);
    return Buffer.concat([signed, mac2]);
  }
  /** Only the first MAC is checked, since this end hands out no cookies. */
  areValid(message) {
    const expected = mac(hash(MAC1, this.identity.own.publicKey), message.subarray(0, -32));
    return timingSafeEqual(expected, message.subarray(-32, -16));
  }
  takeCookie(reply, now) {
    if (!this.lastMac1) return;
    const value = xopen(hash(COOKIE, this.identity.gateway), reply.subarray(8, 32), reply.subarray(32), this.lastMac1);
    if (value) this.cookie = { value, until: now + COOKIE_LIFE };
  }
};

// src/tunnel/wireguard/session.ts
import { createSecretKey } from "node:crypto";
var TRANSPORT = 4;
var MTU = 1420;
var HEADER = 16;
var REPLAY_WINDOW = 4096;
var Session = class {
  constructor(keys, bornAt) {
    this.bornAt = bornAt;
    this.isInitiator = keys.isInitiator;
    this.ownIndex = keys.ownIndex;
    this.sending = createSecretKey(keys.sending);
    this.receiving = createSecretKey(keys.receiving);
    this.header.writeUInt32LE(TRANSPORT);
    this.header.writeUInt32LE(keys.theirIndex, 4);
  }
  bornAt;
  isInitiator;
  ownIndex;
  header = Buffer.alloc(HEADER);
  nonce = Buffer.alloc(12);
  sending;
  receiving;
  /** A session ends long before this could near the paper's limits, or lose precision. */
  sent = 0;
  newest = -1;
  /** Each counter within the window has a slot of its own, which holds it once it has been seen. */
  seen = new Float64Array(REPLAY_WINDOW).fill(-1);
  encrypt(packet) {
    const length = Math.max(packet.length, Math.min(MTU, Math.ceil(packet.length / 16) * 16));
    const padded = length === packet.length ? packet : Buffer.concat([packet], length);
    this.header.writeUIntLE(this.sent, 8, 6);
    this.nonce.writeUIntLE(this.sent++, 4, 6);
    return Buffer.concat([this.header, ...seal(this.sending, this.nonce, padded)]);
  }
  /** Gives the padded packet, or nothing for a message that is forged, repeated or too far behind. */
  decrypt(message) {
    if (message.length < HEADER + TAG || message.readUInt16LE(14) !== 0) return void 0;
    const counter = message.readUIntLE(8, 6);
    const slot = counter % REPLAY_WINDOW;
    if (counter <= this.newest - REPLAY_WINDOW || this.seen[slot] === counter) return void 0;
    this.nonce.writeUIntLE(counter, 4, 6);
    const packet = open(this.receiving, this.nonce, message.subarray(HEADER));
    if (!packet) return void 0;
    this.seen[slot] = counter;
    this.newest = Math.max(this.newest, counter);
    return packet;
  }
};

// src/tunnel/wireguard/device.ts
var TIMERS = {
  rekeyAfter: 120 * SECOND,
  rejectAfter: 180 * SECOND,
  rekeyTimeout: 5 * SECOND,
  keepalive: 10 * SECOND,
  /**
   * Not in the paper. Fly's gateway may learn of a peer only from its first initiation, so the wait for a response
   * starts at this and doubles up to `rekeyTimeout`.
   */
  firstRetry: 300
};
var MOST_QUEUED = 256;
var Device = class {
  constructor(identity, wiring, timers = TIMERS) {
    this.identity = identity;
    this.wiring = wiring;
    this.timers = timers;
    this.macs = new Macs(identity);
  }
  identity;
  wiring;
  timers;
  macs;
  previous;
  current;
  /** Made as the responder, and not used until the gateway has shown that it holds the keys. */
  next;
  initiation;
  attempts = 0;
  retryAt = 0;
  ownTimestamp = 0;
  theirTimestamp = EMPTY;
  sentAt = 0;
  unansweredSince;
  queued = [];
  send(packet) {
    const now = this.wiring.now();
    if (this.isAlive(this.current, now)) {
      this.sentAt = now;
      if (packet.length > 0) this.unansweredSince ??= now;
      this.wiring.toGateway(this.current.encrypt(packet));
    } else if (packet.length > 0 && this.queued.length < MOST_QUEUED) this.queued.push(packet);
  }
  /** Takes anything at all. What is not the gateway's, and new, is dropped. */
  receive(message) {
    const { length } = message;
    if (length < 32) return;
    const type = message.readUInt32LE();
    const now = this.wiring.now();
    if (type === TRANSPORT) this.onTransport(message, now);
    else if (type === INITIATION && length === 148 && this.macs.areValid(message)) this.onInitiation(message, now);
    else if (type === RESPONSE && length === 92 && this.macs.areValid(message)) this.onResponse(message, now);
    else if (type === COOKIE_REPLY && length === 64) this.macs.takeCookie(message, now);
  }
  /** To be called several times a second. A keepalive is sent even when idle, since Fly's gateway evicts quiet peers. */
  tick() {
    const now = this.wiring.now();
    if (now >= this.retryAt && this.needsHandshake(now)) this.startHandshake(now);
    if (now - this.sentAt >= this.timers.keepalive) this.send(EMPTY);
  }
  /** The link is new, and the gateway learns its address only from a message. */
  announce() {
    this.attempts = 0;
    this.retryAt = 0;
    this.send(EMPTY);
    this.tick();
  }
  isAlive(session, now) {
    return session !== void 0 && now - session.bornAt < this.timers.rejectAfter;
  }
  needsHandshake(now) {
    if (!this.current) return true;
    const { rekeyAfter, rejectAfter, keepalive, rekeyTimeout } = this.timers;
    const patience = keepalive + rekeyTimeout;
    const isOld = now - this.current.bornAt >= (this.current.isInitiator ? rekeyAfter : rejectAfter - patience);
    return isOld || now - (this.unansweredSince ?? now) >= patience;
  }
  startHandshake(now) {
    this.ownTimestamp = Math.max(Date.now(), this.ownTimestamp + 1);
    this.initiation = initiate(this.identity, this.ownTimestamp);
    this.sendHandshake(this.initiation.message, now);
  }
  sendHandshake(message, now) {
    const wait = Math.min(this.timers.rekeyTimeout, this.timers.firstRetry * 2 ** this.attempts++);
    this.retryAt = now + wait * (1 + Math.random() / 15);
    this.wiring.toGateway(this.macs.append(message, now));
  }
  onInitiation(message, now) {
    const response = respond(this.identity, message, this.theirTimestamp);
    if (!response) return;
    this.theirTimestamp = response.timestamp;
    this.next = new Session(response.keys, now);
    this.sendHandshake(response.message, now);
  }
  onResponse(message, now) {
    const keys = this.initiation?.finish(message);
    if (!keys) return;
    this.adopt(new Session(keys, now));
  }
  onTransport(message, now) {
    const index = message.readUInt32LE(4);
    const session = [this.current, this.next, this.previous].find((each) => each?.ownIndex === index);
    if (!this.isAlive(session, now)) return;
    const packet = session.decrypt(message);
    if (!packet) return;
    this.unansweredSince = void 0;
    if (session === this.next) this.adopt(session);
    if (packet.length > 0) this.wiring.deliver(packet);
  }
  adopt(session) {
    this.previous = this.next && this.next !== session ? this.next : this.current;
    this.current = session;
    this.next = this.initiation = this.unansweredSince = void 0;
    this.attempts = 0;
    for (const packet of [EMPTY, ...this.queued.splice(0)]) this.send(packet);
    this.wiring.established();
  }
};

// src/tunnel/tunnel.ts
var HANDSHAKE_TIMEOUT = 20 * SECOND;
var LOOKUP_TIMEOUT = 10 * SECOND;
var TICK = 20;
var PREFIX = 6;
var Tunnel = class _Tunnel {
  constructor(peer, options, openLink) {
    this.peer = peer;
    this.options = options;
    const now = () => performance.now();
    const own = keyPair(Buffer.from(peer.privateKey, "base64"));
    let established = () => {
    };
    this.established = new Promise((resolve) => established = resolve);
    this.address = addressBytes(peer.address);
    this.stack = new Stack({ address: this.address, mtu: MTU, now, send: (packet) => device.send(packet) });
    const device = new Device(
      { own, gateway: Buffer.from(peer.gatewayKey, "base64") },
      {
        now,
        established,
        toGateway: (datagram) => this.link.send(datagram),
        deliver: (packet) => this.stack.receive(packet)
      },
      options.timers
    );
    let hasOpened = false;
    const events = {
      opened: () => {
        hasOpened = true;
        this.trouble = void 0;
        device.announce();
      },
      received: (datagram) => device.receive(datagram),
      troubled: (reason) => this.trouble = reason
    };
    this.link = openLink(peer.gatewayHost, events, options.env);
    this.ticker = setInterval(() => {
      if (hasOpened) device.tick();
      this.stack.tick();
    }, TICK);
  }
  peer;
  options;
  address;
  stack;
  link;
  ticker;
  established;
  lookups = /* @__PURE__ */ new Map();
  trouble;
  isClosed = false;
  /** Why the last name lookup failed, if the gateway was at fault. */
  outage;
  /** Resolves once the gateway has answered. */
  static async open(peer, options) {
    const { signal, link } = options;
    const { openLink } = await (link === "udp" ? import("./udp-VRNBLSCH.js") : import("./websocket-B3475DTP.js"));
    if (signal?.aborted) throw new Cancelled();
    const tunnel = new _Tunnel(peer, options, openLink);
    let timer;
    let cancel = () => {
    };
    const givenUp = new Promise((_, reject) => {
      timer = setTimeout(() => reject(tunnel.silence(UserError)), HANDSHAKE_TIMEOUT);
      cancel = () => reject(new Cancelled());
    });
    signal?.addEventListener("abort", cancel);
    try {
      await Promise.race([tunnel.established, givenUp]);
      return tunnel;
    } catch (error) {
      tunnel.close();
      throw error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
    }
  }
  /** A name is looked up afresh each time, since machines come and go. */
  async connect(host, port) {
    const address = addressBytes(host.includes(":") ? host : await this.resolve(host));
    if (address.compare(this.address, 0, PREFIX, 0, PREFIX) !== 0) {
      throw new UserError(`${host} lies outside this organization's private network.`, "Check `org` and the token.");
    }
    const connection = this.dial(address, port);
    connection.on("error", () => {
    });
    await new Promise((resolve) => connection.once("connect", resolve).once("close", resolve));
    if (!connection.destroyed) return connection;
    if (this.isClosed) throw new Cancelled();
    if (codeOf(connection.errored) === "ECONNREFUSED") {
      throw new UserError(
        `Nothing listens on port ${port} of ${host}.`,
        "Check the port, and that it is bound to `::`."
      );
    }
    throw new UserError(`${host} does not answer on port ${port}.`, "Check that its machine is running.");
  }
  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    clearInterval(this.ticker);
    this.stack.close();
    this.link.close();
  }
  silence(Kind) {
    const isUdp = this.options.link === "udp";
    const way = isUdp ? "UDP port 51820" : "a WebSocket to port 443";
    return new Kind(
      `Fly's gateway ${this.peer.gatewayHost} does not answer over ${way}${this.trouble ? ` (${this.trouble})` : ""}.`,
      isUdp ? "This network may block UDP: remove `tunnel.transport` to use a WebSocket." : "Check the network, any proxy, and status.flyio.net."
    );
  }
  dial(address, port) {
    if (this.isClosed) throw new Cancelled();
    return this.stack.connect(address, port);
  }
  /** Connections made at the same moment share one lookup. */
  resolve(host) {
    const lookup = this.lookups.get(host) ?? this.askNameServer(host).finally(() => this.lookups.delete(host));
    this.lookups.set(host, lookup);
    return lookup;
  }
  async askNameServer(host) {
    const nameServer = Buffer.concat([this.address.subarray(0, PREFIX), Buffer.alloc(15 - PREFIX), Buffer.of(3)]);
    const server = this.dial(nameServer, 53);
    const late = Object.assign(new Error("no reply"), { code: "ETIMEDOUT" });
    const timer = setTimeout(() => server.destroy(late), LOOKUP_TIMEOUT);
    const address = await lookUp(server, host).catch((error) => {
      if (this.isClosed) throw new Cancelled();
      this.outage = codeOf(error) === "ETIMEDOUT" ? this.silence(TunnelDown) : new TunnelDown(`Fly's name server could not look up ${host}: ${messageOf(error)}.`, "Run again.");
      throw this.outage;
    }).finally(() => clearTimeout(timer));
    this.outage = void 0;
    if (address) return address;
    throw new UserError(
      `The private network has no address for ${host}.`,
      /\.flycast\.?$/.test(host) ? "Check the app's name, and that it has a Flycast address: `ips: [flycast]`." : "Check the app's name. An .internal name lists only started machines; for an app that stops itself, use .flycast."
    );
  }
};

export {
  Tunnel
};
