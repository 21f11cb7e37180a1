import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  messageOf
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/tunnel/link/udp.ts
import { createSocket } from "node:dgram";
import { lookup } from "node:dns/promises";
var UDP_PORT = 51820;
var BUFFER = 4 << 20;
var openLink = (host, events) => {
  let socket;
  let isOpen = false;
  let isClosed = false;
  let redial;
  const retry = (error) => {
    events.troubled(messageOf(error));
    socket?.close();
    socket = void 0;
    if (!isClosed) redial = setTimeout(dial, SECOND);
  };
  const connect = ({ address, family }) => {
    if (isClosed) return;
    socket = createSocket({ type: family === 6 ? "udp6" : "udp4", recvBufferSize: BUFFER, sendBufferSize: BUFFER });
    socket.on("message", (datagram) => events.received(datagram));
    socket.on("error", (error) => isOpen ? events.troubled(messageOf(error)) : retry(error));
    socket.on("connect", () => {
      isOpen = true;
      events.opened();
    });
    socket.connect(UDP_PORT, address);
  };
  const dial = () => {
    lookup(host, { verbatim: false }).then(connect).catch(retry);
  };
  dial();
  return {
    send(datagram) {
      if (isOpen) socket?.send(datagram);
    },
    close() {
      isOpen = false;
      isClosed = true;
      clearTimeout(redial);
      socket?.close();
      socket = void 0;
    }
  };
};
export {
  openLink
};
