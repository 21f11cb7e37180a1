FROM busybox:1.37
WORKDIR /srv
RUN echo hello > /srv/index.html
# The private network is IPv6.
CMD ["httpd", "-f", "-p", "[::]:8080", "-h", "/srv"]
