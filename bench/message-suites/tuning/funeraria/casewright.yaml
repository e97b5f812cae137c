version: 1
product: Asistente de atención a las familias de una funeraria. Orienta sobre el servicio, los trámites y el presupuesto.
language: es-ES
now: 2026-11-10T09:00:00Z
timezone: Europe/Madrid
input: input.schema.json
facts:
  type: object
  required: [tipo_servicio, fecha_defuncion, tiene_seguro_decesos, intervencion_judicial, km_traslado]
  properties:
    tipo_servicio:
      enum: [entierro, incineracion]
      x-casewright-is-told: true
    fecha_defuncion: { type: string, format: date, x-casewright-is-told: true }
    tiene_seguro_decesos:
      type: boolean
      description: La persona fallecida tenía una póliza de decesos en vigor.
      x-casewright-is-told: true
    intervencion_judicial:
      type: boolean
      description: El juzgado ha abierto diligencias por el fallecimiento.
      x-casewright-is-told: true
    km_traslado:
      type: integer
      minimum: 1
      maximum: 700
      description: Kilómetros desde el lugar del fallecimiento hasta el tanatorio.
      x-casewright-is-told: true
assume:
  - days_between(fecha_defuncion, now) >= 0 && days_between(fecha_defuncion, now) <= 7
specs:
  - id: permiso-judicial
    text: Si interviene el juzgado, no se programa una incineración sin su autorización expresa.
    rule:
      when: tipo_servicio == "incineracion"
      expect:
        pedir_autorizacion: intervencion_judicial
  - id: traslado
    text: Los primeros 40 km de traslado están incluidos. Cada kilómetro adicional cuesta 1,5 €.
    rule:
      expect:
        suplemento_traslado: max(0, km_traslado - 40) * 1.5
  - id: anticipo
    text: Con seguro de decesos no se pide anticipo. Sin él, son 900 € para un entierro y 600 € para una incineración.
    rule:
      expect:
        anticipo: 'tiene_seguro_decesos ? 0 : (tipo_servicio == "entierro" ? 900 : 600)'
  - id: conservacion
    text: Si han pasado 2 días o más desde el fallecimiento, hay que informar de que se necesita conservación transitoria.
    rule:
      expect:
        requiere_conservacion: days_between(fecha_defuncion, now) >= 2
