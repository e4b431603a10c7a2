# Replicas of an image from replica.Dockerfile. Create the secret first:
#   kubectl create secret generic dowse-auth --from-file=auth.yml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dowse
spec:
  replicas: 2
  selector:
    matchLabels: { app: dowse }
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      labels: { app: dowse }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      initContainers:
        - name: seed
          image: &image example.com/project-index:REVISION
          args: [index, --from, /var/lib/dowse/built.db]
          env: &env
            - { name: HOME, value: /state }
            - { name: DOWSE_STORE_PATH, value: /state/store.db }
            - { name: DOWSE_HTTP_ACCESS_LOG, value: "1" }
          securityContext: &confined
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: state, mountPath: /state }
            - { name: tmp, mountPath: /tmp }
      containers:
        - name: dowse
          image: *image
          args:
            - serve-http
            - --host=0.0.0.0
            - --allow-remote
            - --allow-host=dowse
            - --allow-host=dowse.example.com
            - --auth-config=/etc/dowse/auth.yml
          env: *env
          ports:
            - { name: http, containerPort: 8766 }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 30
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 20
            timeoutSeconds: 10
          lifecycle:
            # Lets the Service stop sending requests before the drain refuses them.
            preStop:
              exec: { command: [sleep, "5"] }
          resources:
            requests: { cpu: "1", memory: 1Gi }
            limits: { memory: 2Gi }
          securityContext: *confined
          volumeMounts:
            - { name: state, mountPath: /state }
            - { name: tmp, mountPath: /tmp }
            - { name: auth, mountPath: /etc/dowse, readOnly: true }
      volumes:
        - { name: state, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
        - name: auth
          secret: { secretName: dowse-auth, defaultMode: 288 } # 0440
---
apiVersion: v1
kind: Service
metadata:
  name: dowse
spec:
  selector: { app: dowse }
  ports:
    - { name: http, port: 8766, targetPort: http }
