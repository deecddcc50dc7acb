apiVersion: apps/v1
kind: Deployment
metadata:
  name: coordinator
spec:
  # More than one is safe, if the volume "convene-published" is ReadWriteMany.
  replicas: 1
  strategy: { type: Recreate }
  selector:
    matchLabels: { app.kubernetes.io/name: convene-coordinator }
  template:
    metadata:
      labels: { app.kubernetes.io/name: convene-coordinator }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "9470" }
    spec:
      automountServiceAccountToken: false
      # A service named "convene" would otherwise set CONVENE_PORT.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: coordinator
          image: convene
          args: [coordinator, --config, /etc/convene/convene.yaml]
          env:
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: convene, key: redis-password }
            - { name: CONVENE_REDIS, value: "redis://:$(REDIS_PASSWORD)@redis:6379" }
            - name: CONVENE_TOKEN
              valueFrom:
                secretKeyRef: { name: convene, key: token }
          ports:
            - { name: http, containerPort: 9470 }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 3
          resources:
            requests: { cpu: "2", memory: 2Gi }
            limits: { memory: 6Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: settings, mountPath: /etc/convene, readOnly: true }
            - { name: data, mountPath: /data, readOnly: true }
            - { name: published, mountPath: /published }
            - { name: scratch, mountPath: /tmp }
      volumes:
        - name: settings
          configMap: { name: convene }
        - name: data
          persistentVolumeClaim: { claimName: convene-data, readOnly: true }
        - name: published
          persistentVolumeClaim: { claimName: convene-published }
        - name: scratch
          emptyDir: {}
---
apiVersion: v1
kind: Service
metadata:
  name: coordinator
spec:
  selector: { app.kubernetes.io/name: convene-coordinator }
  ports:
    - { name: http, port: 9470 }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: convene-published
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: { storage: 10Gi }
