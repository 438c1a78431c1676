# Not KEDA's own definition: a strict schema of only those fields of a ScaledObject that the chart uses.
# Unlike KEDA's, it also checks the keys of a nats-jetstream trigger.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: scaledobjects.keda.sh }
spec:
  group: keda.sh
  scope: Namespaced
  names: { kind: ScaledObject, plural: scaledobjects }
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [scaleTargetRef, triggers]
              properties:
                scaleTargetRef: { type: object, required: [name], properties: { name: { type: string } } }
                minReplicaCount: { type: integer, minimum: 0 }
                maxReplicaCount: { type: integer, minimum: 1 }
                pollingInterval: { type: integer, minimum: 1 }
                cooldownPeriod: { type: integer, minimum: 0 }
                triggers:
                  type: array
                  minItems: 1
                  items:
                    type: object
                    required: [type, metadata]
                    properties:
                      type: { type: string, enum: [nats-jetstream] }
                      metadata:
                        type: object
                        required: [natsServerMonitoringEndpoint, account, stream, consumer]
                        properties:
                          natsServerMonitoringEndpoint: { type: string, pattern: '^[^/]+:[0-9]+$' }
                          useHttps: { type: string, enum: ['true', 'false'] }
                          account: { type: string }
                          stream: { type: string }
                          consumer: { type: string }
                          lagThreshold: { type: string, pattern: '^[1-9][0-9]*$' }
                          activationLagThreshold: { type: string, pattern: '^[0-9]+$' }
