version: 1
product: Agente de una empresa de alarmas para el hogar. Gestiona el traslado de la alarma cuando un cliente se cambia de casa.
language: es-MX
now: 2026-01-26T17:00:00Z
timezone: America/Mexico_City
input: input.schema.json
facts:
  type: object
  required: [tipo_de_vivienda, metros_cuadrados, fecha_de_mudanza, tiene_mascotas]
  properties:
    tipo_de_vivienda:
      enum: [departamento, casa, casa_de_campo]
      description: Cómo es la vivienda nueva.
      x-casewright-is-told: true
    metros_cuadrados:
      type: integer
      minimum: 35
      maximum: 400
      description: Superficie construida de la vivienda nueva.
      x-casewright-is-told: true
    fecha_de_mudanza: { type: string, format: date, x-casewright-is-told: true }
    tiene_mascotas: { type: boolean, x-casewright-is-told: true }
assume:
  - days_between(now, fecha_de_mudanza) >= 1 && days_between(now, fecha_de_mudanza) <= 90
  - tipo_de_vivienda != "departamento" || metros_cuadrados <= 220
specs:
  - id: costo
    text: El traslado es gratis con el plan completo o con 24 meses de antigüedad. En los demás casos cuesta 950 pesos.
    rule:
      expect:
        costo_traslado: 'plan == "completo" || meses_de_antiguedad >= 24 ? 0 : 950'
  - id: visita-previa
    text: Las casas de campo y las viviendas de más de 180 metros cuadrados requieren una visita técnica previa.
    rule:
      expect:
        visita_previa: tipo_de_vivienda == "casa_de_campo" || metros_cuadrados > 180
  - id: anticipacion
    text: Garantizamos la instalación el día de la mudanza si se avisa con al menos 10 días de anticipación.
    rule:
      expect:
        fecha_garantizada: days_between(now, fecha_de_mudanza) >= 10
  - id: mascotas
    text: Si hay mascotas, se instalan sensores que no se activan con animales.
    rule:
      expect:
        sensores_para_mascotas: tiene_mascotas
