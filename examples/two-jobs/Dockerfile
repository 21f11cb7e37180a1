FROM busybox:1.37
WORKDIR /srv
RUN echo hello > /srv/index.html
CMD ["httpd", "-f", "-p", "8080", "-h", "/srv"]
