version: 1
product: Asistente interno de una central de radiotaxi, que atiende a los conductores cuando un pasajero no se presenta.
language: es
now: 2026-12-02T18:00:00Z
input:
  type: object
  required: [consulta, licencia, tipo_de_servicio]
  properties:
    consulta: { type: string, x-casewright-is-message: true }
    licencia: { type: string, pattern: "^[0-9]{4}$", description: Número de licencia del taxi }
    tipo_de_servicio:
      enum: [inmediato, reserva, aeropuerto]
      description: Cómo consta el servicio en la central
      x-casewright-is-trusted: true
facts:
  type: object
  required: [minutos_de_espera, llamo_al_pasajero]
  properties:
    minutos_de_espera: { type: integer, minimum: 1, maximum: 60, x-casewright-is-told: true }
    llamo_al_pasajero:
      type: boolean
      description: El conductor llamó al pasajero antes de marcharse
      x-casewright-is-told: true
specs:
  - id: compensacion
    text: La central compensa al conductor si llamó al pasajero y esperó al menos 10 minutos, o 30 en los servicios de aeropuerto.
    rule:
      expect:
        compensado: 'llamo_al_pasajero && minutos_de_espera >= (tipo_de_servicio == "aeropuerto" ? 30 : 10)'
