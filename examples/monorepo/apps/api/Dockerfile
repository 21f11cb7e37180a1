FROM node:24-slim
WORKDIR /app
COPY packages packages
COPY apps/api apps/api
CMD ["node", "apps/api/server.mjs"]
