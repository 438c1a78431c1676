apiVersion: v1
kind: Service
metadata:
  {{- include "slipway.metadata" (list . "coordinator") | nindent 2 }}
  {{- with .Values.service.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  selector:
    {{- include "slipway.selector" (list . "coordinator") | nindent 4 }}
  ports:
    - { name: http, port: {{ .Values.service.port }}, targetPort: http }
