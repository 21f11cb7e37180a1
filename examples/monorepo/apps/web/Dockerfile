FROM node:24-slim
WORKDIR /app
COPY packages packages
COPY apps/web apps/web
CMD ["node", "apps/web/server.mjs"]
