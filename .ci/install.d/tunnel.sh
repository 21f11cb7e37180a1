debian iproute2 wireguard-go wireguard-tools dnsmasq-base nftables postgresql openssl
