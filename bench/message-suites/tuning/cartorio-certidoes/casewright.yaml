version: 1
language: pt-BR
product: Atendimento por WhatsApp de um cartório de registro civil. As pessoas escrevem para pedir a segunda via de uma certidão.
now: 2026-08-11T14:00:00Z
timezone: America/Sao_Paulo
input:
  type: object
  required: [mensagem, formato]
  properties:
    mensagem: { type: string, x-casewright-is-message: true }
    formato: { enum: [papel, digital] }
facts:
  type: object
  required: [tipo_de_certidao, ano_do_registro, sabe_livro_e_folha, registrado_neste_cartorio]
  properties:
    tipo_de_certidao: { enum: [nascimento, casamento, obito], x-casewright-is-told: true }
    ano_do_registro: { type: integer, minimum: 1930, maximum: 2025, x-casewright-is-told: true }
    sabe_livro_e_folha:
      type: boolean
      description: A pessoa tem o número do livro e da folha do registro
      x-casewright-is-told: true
    registrado_neste_cartorio: { type: boolean, x-casewright-is-told: true }
specs:
  - id: prazo
    text: Registros nossos de 1990 em diante saem em 2 dias úteis, e os mais antigos em 5. Os de outro cartório levam 10.
    rule:
      expect:
        prazo_dias_uteis: "!registrado_neste_cartorio ? 10 : (ano_do_registro >= 1990 ? 2 : 5)"
  - id: busca
    text: Cobramos taxa de busca quando o registro é anterior a 1990 e a pessoa não sabe o livro e a folha.
    rule:
      expect:
        cobra_busca: ano_do_registro < 1990 && !sabe_livro_e_folha
  - id: averbacoes
    text: Nas certidões de nascimento e de casamento, avise que eventuais averbações são cobradas à parte.
    rule:
      expect:
        avisar_averbacoes: tipo_de_certidao in ["nascimento", "casamento"]
