services:
  dowse:
    build: ..
    image: dowse
    command: [serve-http, --host, 0.0.0.0, --allow-remote, --allow-host, dowse]
    environment:
      DOWSE_HTTP_TOKEN: ${DOWSE_HTTP_TOKEN:?Set it to the output of dowse gen-token}
      DOWSE_HTTP_ACCESS_LOG: "1"
    ports:
      - 127.0.0.1:8766:8766
    volumes:
      - ${PROJECT:?Set it to the absolute path of the checkout}:/repo:ro
      - state:/var/lib/dowse
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    stop_grace_period: 30s

volumes:
  state:
