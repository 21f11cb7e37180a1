FROM node:24-slim
WORKDIR /app
# Your server.js, worker.js and migrate.js.
COPY . .
