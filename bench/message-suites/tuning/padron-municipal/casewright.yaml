version: 1
product: Asistente de la Oficina de Atención Ciudadana del Ayuntamiento de Valdeolmos del Río para altas y cambios de domicilio en el padrón.
language: es-ES
now: 2026-09-14T08:00:00Z
timezone: Europe/Madrid
input: input.schema.json
facts:
  type: object
  required: [regimen_vivienda, fecha_mudanza, num_personas, hay_menores]
  properties:
    regimen_vivienda:
      enum: [propiedad, alquiler, casa_de_familiar]
      description: A qué título ocupa la vivienda
      x-casewright-is-told: true
    fecha_mudanza:
      type: string
      format: date
      x-casewright-is-told: true
    num_personas:
      type: integer
      minimum: 1
      maximum: 9
      description: Personas que se van a empadronar, incluido el solicitante
      x-casewright-is-told: true
    hay_menores:
      type: boolean
      x-casewright-is-told: true
assume:
  - "!hay_menores || num_personas >= 2"
  - days_between(fecha_mudanza, now) >= -45 && days_between(fecha_mudanza, now) <= 180
specs:
  - id: residencia-efectiva
    text: Solo se puede tramitar el alta cuando ya se vive en el domicilio; no se admite con fecha de mudanza futura.
    rule:
      expect:
        puede_tramitar: days_between(fecha_mudanza, now) >= 0
  - id: documento-vivienda
    text: El propietario aporta la escritura, el inquilino el contrato y quien vive con un familiar la autorización del titular.
    rule:
      expect:
        documento: '{"propiedad": "escritura", "alquiler": "contrato", "casa_de_familiar": "autorizacion"}[regimen_vivienda]'
  - id: cita-presencial
    text: Hace falta cita presencial si se inscribe a algún menor o si el solicitante no se ha identificado con Cl@ve.
    rule:
      expect:
        cita_presencial: hay_menores || !identificado_clave
  - id: comprobacion
    text: Si se empadronan más de 6 personas en una vivienda que no es propia, se avisa de que habrá una visita de comprobación.
    rule:
      expect:
        visita_comprobacion: num_personas > 6 && regimen_vivienda != "propiedad"
