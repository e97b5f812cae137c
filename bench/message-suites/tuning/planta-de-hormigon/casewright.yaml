version: 1
product: Asistente interno de una planta de hormigón. Los conductores de las hormigoneras le escriben desde la obra para saber si pueden descargar y qué anotar en el albarán.
language: es-ES
now: 2026-06-23T08:00:00Z
input:
  type: object
  required: [consulta, albaran, lleva_retardante]
  properties:
    consulta: { type: string, x-casewright-is-message: true }
    albaran: { type: string, pattern: "^H-[0-9]{6}$" }
    lleva_retardante: { type: boolean, x-casewright-is-trusted: true }
facts:
  type: object
  required: [minutos_desde_carga, cono_cm, descarga, piden_anadir_agua]
  properties:
    minutos_desde_carga:
      {
        type: integer,
        minimum: 15,
        maximum: 180,
        description: Minutos que han pasado desde que cargó en planta,
        x-casewright-is-told: true,
      }
    cono_cm:
      {
        type: integer,
        minimum: 3,
        maximum: 20,
        description: "Asiento medido con el cono de Abrams, en centímetros",
        x-casewright-is-told: true,
      }
    descarga:
      { enum: [canaleta, cubilote, bomba], description: Cómo se va a verter el hormigón, x-casewright-is-told: true }
    piden_anadir_agua:
      { type: boolean, description: El encargado de la obra pide echar agua a la cuba, x-casewright-is-told: true }
specs:
  - id: puede-descargar
    text: No se descarga pasados 90 minutos desde la carga, o 150 si lleva retardante. Para bombear, el cono tiene que dar al menos 10 cm.
    rule:
      expect:
        puede_descargar: 'minutos_desde_carga <= (lleva_retardante ? 150 : 90) && (descarga != "bomba" || cono_cm >= 10)'
  - id: agua-en-obra
    text: Si en la obra piden añadir agua, el encargado tiene que firmarlo en el albarán.
    rule:
      expect:
        pedir_firma: piden_anadir_agua
